#include "lib/model/edit.h"

#include "lib/model/size.h"

#include <string.h>

#define SWAP(Type, a, b)                                                                           \
  G_STMT_START                                                                                     \
  {                                                                                                \
    Type swapped = (a);                                                                            \
    (a) = (b);                                                                                     \
    (b) = swapped;                                                                                 \
  }                                                                                                \
  G_STMT_END

/* Consecutive cells that changed. */
typedef struct {
  guint start;
  guint length;
} Run;

struct GsEdit {
  GsChange (*apply) (GsEdit *self, GsDocument *document);
  guint index;

  /* Each kind of edit uses a few of these. */
  GArray *runs;
  GByteArray *values; /* those of the runs, end to end */
  GsAxis axis;
  GsTransform transform;
  guint position;
  guint n_removed;
  GsBoard *lines;
  GPtrArray *cases;
  GArray *order;
  GArray *rules;          /* of every case */
  GsDocument *properties; /* has no cases */
};

static GsEdit *
edit_new (GsEdit fields)
{
  return g_memdup2 (&fields, sizeof fields);
}

void
gs_edit_free (GsEdit *self)
{
  g_clear_pointer (&self->runs, g_array_unref);
  g_clear_pointer (&self->order, g_array_unref);
  g_clear_pointer (&self->rules, g_array_unref);
  g_clear_pointer (&self->values, g_byte_array_unref);
  g_clear_pointer (&self->lines, gs_board_unref);
  g_clear_pointer (&self->cases, g_ptr_array_unref);
  g_clear_pointer (&self->properties, gs_document_free);
  g_free (self);
}

GsChange
gs_edit_apply (GsEdit *self, GsDocument *document)
{
  return self->apply (self, document);
}

static const GsBoard *
get_board (const GsEdit *self, const GsDocument *document)
{
  return gs_document_get_case (document, self->index)->board;
}

static GsChange
take_board (const GsEdit *self, GsDocument *document, GsBoard *board)
{
  GsCase *changed = gs_document_get_case (document, self->index);

  gs_board_unref (changed->board);
  changed->board = board;
  return (GsChange){ .type = GS_CHANGE_CASE, .position = self->index };
}

static GsChange
apply_cells (GsEdit *self, GsDocument *document)
{
  const GsBoard *before = get_board (self, document);
  GsBoard *after = gs_board_copy (before);
  guint8 *values = self->values->data;

  for (guint i = 0; i < self->runs->len; i++) {
    Run run = g_array_index (self->runs, Run, i);

    memcpy (&after->cells[run.start], values, run.length);
    memcpy (values, &before->cells[run.start], run.length);
    values += run.length;
  }
  return take_board (self, document, after);
}

/* The first cell from @cell on in which the boards differ, or their area. */
static guint
find_difference (const GsBoard *a, const GsBoard *b, guint cell)
{
  const guint stride = 64;
  guint area = gs_board_area (a);

  while (cell + stride <= area && memcmp (&a->cells[cell], &b->cells[cell], stride) == 0)
    cell += stride;
  while (cell < area && a->cells[cell] == b->cells[cell])
    cell++;
  return cell;
}

GsEdit *
gs_edit_new_cells (guint index, const GsBoard *before, const GsBoard *after)
{
  g_assert (before->rows == after->rows && before->columns == after->columns);

  guint area = gs_board_area (before);
  guint cell = find_difference (before, after, 0);

  if (cell == area)
    return NULL;

  GsEdit *self = edit_new ((GsEdit){ .apply = apply_cells, .index = index });

  self->runs = g_array_new (FALSE, FALSE, sizeof (Run));
  self->values = g_byte_array_new ();
  while (cell < area) {
    Run run = { .start = cell };

    /* Keeping a few unchanged cells is cheaper than starting another run. */
    while (cell < area && cell - (run.start + run.length) <= sizeof (Run)) {
      run.length = cell + 1 - run.start;
      cell = find_difference (before, after, cell + 1);
    }
    g_array_append_val (self->runs, run);
    g_byte_array_append (self->values, (const guint8 *) &after->cells[run.start], run.length);
  }
  return self;
}

static GsChange
apply_lines (GsEdit *self, GsDocument *document)
{
  const GsBoard *before = get_board (self, document);
  g_autoptr (GsBoard) inserted = g_steal_pointer (&self->lines);
  GsBoard *after = gs_board_splice (before, self->axis, self->position, self->n_removed, inserted);

  if (self->n_removed > 0)
    self->lines = gs_board_crop (
        before, gs_board_line_rect (before, self->axis, self->position, self->n_removed));
  self->n_removed = inserted != NULL ? gs_board_lines (inserted, self->axis) : 0;
  return take_board (self, document, after);
}

GsEdit *
gs_edit_new_lines (guint index, const GsBoard *board, GsAxis axis, guint position, guint n_removed,
                   guint n_blank)
{
  GsRect blank = gs_board_line_rect (board, axis, 0, n_blank);

  if (n_removed == 0 && n_blank == 0)
    return NULL;
  return edit_new ((GsEdit){
      .apply = apply_lines,
      .index = index,
      .axis = axis,
      .position = position,
      .n_removed = n_removed,
      .lines = n_blank > 0 ? gs_board_new (board->kind, blank.rows, blank.columns) : NULL,
  });
}

static GsChange
apply_transform (GsEdit *self, GsDocument *document)
{
  GsBoard *after = gs_board_transform (get_board (self, document), self->transform);

  self->transform = gs_transform_invert (self->transform);
  return take_board (self, document, after);
}

GsEdit *
gs_edit_new_transform (guint index, GsTransform transform)
{
  return edit_new ((GsEdit){ .apply = apply_transform, .index = index, .transform = transform });
}

static GsChange
apply_details (GsEdit *self, GsDocument *document)
{
  GsCase *shown = gs_document_get_case (document, self->index);
  GsCase *kept = g_ptr_array_index (self->cases, 0);

  SWAP (char *, shown->name, kept->name);
  SWAP (char *, shown->note, kept->note);
  SWAP (GsRules, shown->rules, kept->rules);
  SWAP (gboolean, shown->sample, kept->sample);
  return (GsChange){ .type = GS_CHANGE_CASE, .position = self->index };
}

GsEdit *
gs_edit_new_details (guint index, const GsCase *before, const GsCase *after)
{
  if (gs_case_details_equal (before, after))
    return NULL;

  GsEdit *self =
      edit_new ((GsEdit){ .apply = apply_details, .index = index, .cases = gs_cases_new () });
  GsCase *details = gs_case_copy (after);

  /* Holding on to the board would keep a whole revision of it alive. */
  gs_board_unref (details->board);
  details->board = gs_board_new (after->board->kind, 1, 1);
  g_ptr_array_add (self->cases, details);
  return self;
}

static GsChange
apply_list (GsEdit *self, GsDocument *document)
{
  GsChange change = { GS_CHANGE_LIST, self->position, self->n_removed, self->cases->len };
  gsize n_old = 0;
  g_autofree gpointer *old = g_ptr_array_steal (document->cases, &n_old);
  GPtrArray *removed = gs_cases_new ();

  for (guint i = 0; i < change.position; i++)
    g_ptr_array_add (document->cases, old[i]);
  g_ptr_array_extend_and_steal (document->cases, self->cases);
  for (guint i = change.position; i < n_old; i++)
    g_ptr_array_add (i < change.position + change.removed ? removed : document->cases, old[i]);
  self->cases = removed;
  self->n_removed = change.added;
  return change;
}

GsEdit *
gs_edit_new_list (guint position, guint n_removed, GsCase *const *added, guint n_added)
{
  if (n_removed == 0 && n_added == 0)
    return NULL;

  GsEdit *self =
      edit_new ((GsEdit){ .apply = apply_list, .position = position, .n_removed = n_removed });

  self->cases = gs_cases_new ();
  for (guint i = 0; i < n_added; i++)
    g_ptr_array_add (self->cases, gs_case_copy (added[i]));
  return self;
}

static GsChange
apply_order (GsEdit *self, GsDocument *document)
{
  g_autofree gpointer *old = g_ptr_array_steal (document->cases, NULL);
  g_autoptr (GArray) order = self->order;

  self->order = g_array_copy (order);
  for (guint i = 0; i < order->len; i++) {
    g_ptr_array_add (document->cases, old[g_array_index (order, guint, i)]);
    g_array_index (self->order, guint, g_array_index (order, guint, i)) = i;
  }
  return (GsChange){ .type = GS_CHANGE_ORDER };
}

GsEdit *
gs_edit_new_order (GArray *order)
{
  for (guint i = 0; i < order->len; i++) {
    if (g_array_index (order, guint, i) != i)
      return edit_new ((GsEdit){ .apply = apply_order, .order = order });
  }
  g_array_unref (order);
  return NULL;
}

static GsChange
apply_properties (GsEdit *self, GsDocument *document)
{
  SWAP (char *, document->title, self->properties->title);
  SWAP (char *, document->author, self->properties->author);
  SWAP (char *, document->licence, self->properties->licence);
  return (GsChange){ .type = GS_CHANGE_PROPERTIES };
}

GsEdit *
gs_edit_new_credits (const GsDocument *document, const char *title, const char *author,
                     const char *licence)
{
  g_autoptr (GsDocument) properties = gs_document_new (document->kind);

  gs_set_text (&properties->title, title);
  gs_set_text (&properties->author, author);
  gs_set_text (&properties->licence, licence);
  if (gs_document_properties_equal (document, properties))
    return NULL;
  return edit_new (
      (GsEdit){ .apply = apply_properties, .properties = g_steal_pointer (&properties) });
}

static GsChange
apply_rules (GsEdit *self, GsDocument *document)
{
  for (guint i = 0; i < document->cases->len; i++)
    SWAP (GsRules, gs_document_get_case (document, i)->rules,
          g_array_index (self->rules, GsRules, i));
  return (GsChange){ .type = GS_CHANGE_PROPERTIES };
}

GsEdit *
gs_edit_new_rules (const GsDocument *document, GsRules rules)
{
  if (gs_document_has_common_rules (document) &&
      gs_rules_equal (rules, gs_document_get_rules (document, 0)))
    return NULL;

  GsEdit *self = edit_new ((GsEdit){ .apply = apply_rules });

  self->rules = g_array_sized_new (FALSE, FALSE, sizeof rules, document->cases->len);
  for (guint i = 0; i < document->cases->len; i++)
    g_array_append_val (self->rules, rules);
  return self;
}

gsize
gs_edit_measure_growth (const GsEdit *self, const GsDocument *document)
{
  gsize before = 0, after = 0;

  if (self->apply == apply_lines && self->lines != NULL) {
    const GsBoard *board = gs_document_get_case (document, self->index)->board;
    gsize line = gs_board_area (board) / gs_board_lines (board, self->axis) + 1;

    before = line * self->n_removed;
    after = line * gs_board_lines (self->lines, self->axis);
  } else if (self->apply == apply_details) {
    GsCase changed = *gs_document_get_case (document, self->index);

    before = gs_case_measure (&changed);
    changed.name = ((GsCase *) self->cases->pdata[0])->name;
    changed.note = ((GsCase *) self->cases->pdata[0])->note;
    after = gs_case_measure (&changed);
  } else if (self->apply == apply_list) {
    for (guint i = 0; i < self->n_removed; i++)
      before += gs_case_measure (gs_document_get_case (document, self->position + i));
    for (guint i = 0; i < self->cases->len; i++)
      after += gs_case_measure (self->cases->pdata[i]);
  } else if (self->apply == apply_properties) {
    GsDocument unchanged = { .title = document->title,
                             .author = document->author,
                             .licence = document->licence,
                             .cases = self->properties->cases };

    before = gs_document_measure (&unchanged);
    after = gs_document_measure (self->properties);
  }
  return after - MIN (before, after);
}
