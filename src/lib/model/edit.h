/* One change to a document. Applying an edit turns it into its own inverse, so it holds only what
 * it changed, and undoing and redoing are both just applying it again.
 *
 * A constructor returns NULL if the edit would change nothing. */
#pragma once

#include "lib/model/document.h"
#include "lib/model/reshape.h"

typedef struct GsEdit GsEdit;

typedef enum {
  GS_CHANGE_CASE,       /* the board or details of the case at position */
  GS_CHANGE_LIST,       /* cases were removed and added at position */
  GS_CHANGE_ORDER,      /* the same cases, in another order */
  GS_CHANGE_PROPERTIES, /* the title, author or licence, or the rules of every case */
} GsChangeType;

typedef struct {
  GsChangeType type;
  guint position;
  guint removed;
  guint added;
} GsChange;

/* Turns the board @before of the case at @index into @after, which is of the same size. */
GsEdit *gs_edit_new_cells (guint index, const GsBoard *before, const GsBoard *after);

/* Replaces @n_removed rows or columns of @board with @n_blank blank ones. */
GsEdit *gs_edit_new_lines (guint index, const GsBoard *board, GsAxis axis, guint position,
                           guint n_removed, guint n_blank);

GsEdit *gs_edit_new_transform (guint index, GsTransform transform);

/* Gives the case at @index the rules, name, note and sample mark of @after. */
GsEdit *gs_edit_new_details (guint index, const GsCase *before, const GsCase *after);

/* Replaces @n_removed cases with copies of the @n_added in @added. */
GsEdit *gs_edit_new_list (guint position, guint n_removed, GsCase *const *added, guint n_added);

/* Takes @order, which lists the index of every case, as guint, in the order wanted. */
GsEdit *gs_edit_new_order (GArray *order);

/* Gives every case these rules. */
GsEdit *gs_edit_new_rules (const GsDocument *document, GsRules rules);

GsEdit *gs_edit_new_credits (const GsDocument *document, const char *title, const char *author,
                             const char *licence);

/* How much applying it would add to gs_document_measure(); 0 if nothing or less. */
gsize gs_edit_measure_growth (const GsEdit *self, const GsDocument *document);

GsChange gs_edit_apply (GsEdit *self, GsDocument *document);
void gs_edit_free (GsEdit *self);
