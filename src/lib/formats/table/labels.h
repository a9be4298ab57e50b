/* Telling the labels of a table's rows and columns from its cells, and its notes from its rows. */
#pragma once

#include "lib/formats/table/sheet.h"

/* The columns that a row of labels names. */
typedef struct {
  guint left;
  guint right;         /* just past the last */
  gboolean is_letters; /* A, B, C, as a spreadsheet has them */
  gboolean is_cells;   /* each could as well be a cell of some puzzle, as in "1,2,3" */
} GsHeader;

typedef struct {
  guint rows;
  guint columns;
  gboolean is_certain; /* it is in one field, and so cannot be cells */
} GsTableSize;

/* A bit for each kind of which @field is a cell. */
guint gs_field_find_kinds (const char *field);

/* Whether @field is all digits, and then their value. */
gboolean gs_field_read_number (const char *field, guint *value);

/* Labels count: "1", "2"; "A", "B"; "row 0", "row 1". */
gboolean gs_label_is_first (const char *label);
gboolean gs_label_follows (const char *label, const char *previous);

/* Whether the record at @index has the look of column labels, with a row under it. */
gboolean gs_sheet_find_header (const GsSheet *sheet, guint index, GsHeader *header);

/* Whether it has the look of a size: "4,6", or "4x6" in one field. */
gboolean gs_sheet_find_size (const GsSheet *sheet, guint index, GsTableSize *size);

/* Whether it is words: a title, a remark or a stated answer. */
gboolean gs_sheet_is_note (const GsSheet *sheet, guint index);

/* Whether it is one number and nothing else. */
gboolean gs_sheet_is_number (const GsSheet *sheet, guint index);

guint gs_sheet_count_cells (const GsSheet *sheet, guint index);
