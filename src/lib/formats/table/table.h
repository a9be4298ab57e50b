/* A table while it is being read, from the top down. */
#pragma once

#include "lib/formats/table/block.h"
#include "lib/formats/table/labels.h"
#include "lib/formats/text/answers.h"

typedef struct {
  const GsSheet *sheet;
  GsFindings *findings;
  GsAnswers *answers;
  guint next;   /* the first record not yet read */
  GArray *rows; /* of guint: the records of the block in hand */
  gboolean has_notes;
  gboolean has_sizes;
  gboolean left_cells_empty; /* the last board did */
  gboolean guessed_size;     /* and had neither labels nor a size that it reached */
  guint cut_line;            /* of a note since then that may be in the middle of a board */
  gboolean is_table; /* it has what the reader of prose would get wrong: labels or empty cells */
} GsTable;

const GsRecord *gs_table_get_record (const GsTable *self, guint index);

gboolean gs_table_is_past_end (const GsTable *self, guint index);

guint gs_table_skip_blanks (const GsTable *self, guint index);

/* Whether the record cannot be a row, whatever stands around it. */
gboolean gs_table_ends_rows (const GsTable *self, guint index);

GsBlock gs_table_get_block (const GsTable *self, guint left, guint right);

/* Takes at most @limit rows from @first on, with all of their columns, and moves past them. */
GsBlock gs_table_take_rows (GsTable *self, guint first, guint limit, gboolean with_blanks);

/* @line is that of the size or the labels, if the block has any. */
gboolean gs_table_add_board (GsTable *self, const GsBlock *block, guint n_rows, guint line,
                             GError **error);

/* In unsized.c: boards whose extent no size and no row labels give. */

/* Moves the left edge past a first column of labels. */
gboolean gs_table_drop_row_labels (GsTable *self, GsBlock *block, GError **error);

gboolean gs_table_add_unsized (GsTable *self, GsBlock block, gboolean has_header, GError **error);

gboolean gs_table_read_plain (GsTable *self, guint first, GError **error);
