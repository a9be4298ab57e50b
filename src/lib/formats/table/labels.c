#include "lib/formats/table/labels.h"

#include "lib/formats/spelling.h"
#include "lib/formats/text/answers.h"

#define MAX_LETTERS 3 /* the 1024th column is AMJ */

/* A label around its number, which for letters counts A as 1. */
typedef struct {
  GsSpan before;
  const char *after;
  guint number;
  gboolean is_letters;
} Counter;

guint
gs_field_find_kinds (const char *field)
{
  return field[0] != '\0' && field[1] == '\0' ? gs_spelling_find_kinds (field[0]) : 0;
}

gboolean
gs_field_read_number (const char *field, guint *value)
{
  GsSpan rest = gs_span_of_string (field);

  return gs_span_skip_number (&rest, value) && gs_span_is_empty (rest);
}

static gboolean
read_counter (const char *label, Counter *counter)
{
  GsSpan rest = gs_span_of_string (label);

  *counter = (Counter){ .before = { label, label + strcspn (label, G_CSET_DIGITS) } };
  rest.start = counter->before.end;
  if (gs_span_skip_number (&rest, &counter->number)) {
    counter->after = rest.start;
    /* Not "// 0" or "[0", which is a comment or code. */
    return gs_span_is_empty (counter->before) || !g_ascii_ispunct (*label);
  }
  *counter = (Counter){ .before = { label, label }, .after = "", .is_letters = TRUE };
  for (const char *at = label; *at != '\0'; at++) {
    if (!g_ascii_isalpha (*at) || at - label == MAX_LETTERS)
      return FALSE;
    counter->number = counter->number * 26 + (g_ascii_toupper (*at) - 'A' + 1);
  }
  return *label != '\0';
}

gboolean
gs_label_is_first (const char *label)
{
  Counter counter;

  return read_counter (label, &counter) && counter.number <= 1;
}

gboolean
gs_label_follows (const char *label, const char *previous)
{
  Counter a, b;

  return read_counter (previous, &a) && read_counter (label, &b) && b.number == a.number + 1 &&
         a.is_letters == b.is_letters && gs_span_length (a.before) == gs_span_length (b.before) &&
         strncmp (label, previous, gs_span_length (a.before)) == 0 &&
         g_str_equal (a.after, b.after);
}

guint
gs_sheet_count_cells (const GsSheet *sheet, guint index)
{
  const GsRecord *record = gs_sheet_get_record (sheet, index);
  guint count = 0;

  for (guint column = record->start; column < record->end; column++)
    count += gs_field_find_kinds (gs_sheet_get_field (sheet, index, column)) != 0;
  return count;
}

gboolean
gs_sheet_is_number (const GsSheet *sheet, guint index)
{
  const GsRecord *record = gs_sheet_get_record (sheet, index);

  return record->end == record->start + 1 &&
         gs_field_read_number (gs_sheet_get_field (sheet, index, record->start), &(guint){ 0 });
}

gboolean
gs_sheet_find_size (const GsSheet *sheet, guint index, GsTableSize *size)
{
  const GsRecord *record = gs_sheet_get_record (sheet, index);
  const char *second = gs_sheet_get_field (sheet, index, record->start + 1);
  GsSpan rest = gs_span_of_string (gs_sheet_get_field (sheet, index, record->start));

  size->is_certain = record->end == record->start + 1;
  if (record->end > record->start + 2 || !gs_span_skip_number (&rest, &size->rows))
    return FALSE;
  if (size->is_certain) {
    rest = gs_span_trim (rest);
    if (gs_span_skip (&rest, "x") || gs_span_skip (&rest, "X") || gs_span_skip (&rest, "×"))
      rest = gs_span_trim (rest);
    second = rest.start;
  } else if (!gs_span_is_empty (rest)) {
    return FALSE;
  }
  return gs_field_read_number (second, &size->columns) && size->rows > 0 && size->columns > 0;
}

/* Longer than a cell, and not a number. */
static gboolean
is_word (const char *field)
{
  return field[0] != '\0' && *g_utf8_next_char (field) != '\0' &&
         !gs_field_read_number (field, &(guint){ 0 });
}

/* Labels that count from the first, with only words such as "Total" after them. */
static gboolean
find_counting_header (const GsSheet *sheet, guint index, guint left, GsHeader *header)
{
  const GsRecord *record = gs_sheet_get_record (sheet, index);
  const char *label = gs_sheet_get_field (sheet, index, left);

  if (!gs_label_is_first (label))
    return FALSE;
  *header = (GsHeader){ .left = left,
                        .right = left + 1,
                        .is_letters = g_ascii_isalpha (label[0]) && label[1] == '\0' };
  for (const char *next;
       gs_label_follows (next = gs_sheet_get_field (sheet, index, header->right), label);
       label = next)
    header->right++;
  for (guint column = header->right; column < record->end; column++) {
    const char *field = gs_sheet_get_field (sheet, index, column);

    if (*field != '\0' && !is_word (field))
      return FALSE;
  }
  header->is_cells = gs_sheet_count_cells (sheet, index) == record->end - record->start;
  /* One label alone is a title such as "Board 1", unless it stands over all that there is. */
  return header->right > left + 1 ||
         ((left > 0 || sheet->separator == 0) && record->n_fields == left + 1 &&
          gs_sheet_get_record (sheet, index + 1)->n_fields == left + 1);
}

/* Any words, if there is one for each field of the row below. */
static gboolean
find_worded_header (const GsSheet *sheet, guint index, GsHeader *header)
{
  const GsRecord *record = gs_sheet_get_record (sheet, index);
  const GsRecord *next = gs_sheet_get_record (sheet, index + 1);

  for (guint column = record->start; column < record->end; column++) {
    const char *field = gs_sheet_get_field (sheet, index, column);

    if (*field == '\0' || gs_field_find_kinds (field) != 0 || g_ascii_isdigit (*field))
      return FALSE;
  }
  *header = (GsHeader){ .left = record->start, .right = record->end };
  return record->end > record->start + 1 && record->end == next->n_fields &&
         (next->end == 0 || gs_sheet_count_cells (sheet, index + 1) > 0);
}

/* Whether the record starts with a label that counts on from the one above, or to the one below. */
static gboolean
has_row_label (const GsSheet *sheet, guint index)
{
  guint column = gs_sheet_get_record (sheet, index)->start;
  const char *label = gs_sheet_get_field (sheet, index, column);

  return gs_label_follows (gs_sheet_get_field (sheet, index + 1, column), label) ||
         (index > 0 && gs_label_follows (label, gs_sheet_get_field (sheet, index - 1, column)));
}

gboolean
gs_sheet_find_header (const GsSheet *sheet, guint index, GsHeader *header)
{
  const GsRecord *record = gs_sheet_get_record (sheet, index);
  const char *first = gs_sheet_get_field (sheet, index, record->start);

  if (record->end == 0 || index + 1 == sheet->records->len)
    return FALSE;
  if (find_counting_header (sheet, index, record->start, header))
    return TRUE;

  /* The corner, above the labels of the rows, may have a word such as "row" or "#". */
  gboolean is_corner =
      (gs_field_find_kinds (first) == 0 || *first == '#') && !has_row_label (sheet, index);

  return (is_corner && find_counting_header (sheet, index, record->start + 1, header)) ||
         find_worded_header (sheet, index, header);
}

gboolean
gs_sheet_is_note (const GsSheet *sheet, guint index)
{
  const GsRecord *record = gs_sheet_get_record (sheet, index);
  const char *first = gs_sheet_get_field (sheet, index, record->start);

  /* Further right, a word stands where a cell should. */
  if (!is_word (first) || record->start > sheet->left ||
      gs_sheet_find_size (sheet, index, &(GsTableSize){ 0 }))
    return FALSE;
  /* "row 2,,," is an empty row with a label. */
  if (has_row_label (sheet, index))
    return FALSE;
  return gs_sheet_count_cells (sheet, index) == 0 ||
         (record->end == record->start + 2 &&
          (g_str_has_suffix (first, ":") || gs_answers_is_heading (gs_span_of_string (first))));
}
