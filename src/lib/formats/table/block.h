/* The part of a table that holds one board. */
#pragma once

#include "lib/formats/table/sheet.h"
#include "lib/model/board.h"

typedef struct {
  const GsSheet *sheet;
  const guint *rows; /* the index of each row's record */
  guint n_rows;
  guint left;
  guint right; /* just past the last column */
} GsBlock;

/* What a block holds. */
typedef struct {
  guint n_cells;
  GsKind kind;           /* of which it has the most cells, if it has any */
  gboolean spells_empty; /* it writes out the cell that an empty field would stand for */
  guint n_blank_rows;    /* between others */
  gboolean has_holes;    /* in the other rows of @filled, some field is empty */
  GsBlock filled;        /* without the empty rows and columns around it */
} GsSurvey;

GsSurvey gs_block_survey (const GsBlock *self);

gboolean gs_survey_is_written_out (const GsSurvey *survey);

/* Whether @field is a cell of the puzzle in @survey, or of any if that shows none. */
gboolean gs_field_fits_survey (const char *field, const GsSurvey *survey);

/* An empty line could be an empty row, unless one follows every row. */
gboolean gs_block_check_gaps (const GsBlock *block, GError **error);

static inline const char *
gs_block_get_field (const GsBlock *self, guint row, guint column)
{
  return gs_sheet_get_field (self->sheet, self->rows[row], column);
}

static inline const GsRecord *
gs_block_get_record (const GsBlock *self, guint row)
{
  return gs_sheet_get_record (self->sheet, self->rows[row]);
}

static inline GsBlock
gs_block_slice (const GsBlock *self, guint first, guint n_rows)
{
  return (GsBlock){ self->sheet, self->rows + first, n_rows, self->left, self->right };
}

/* A board of @n_rows, which may be more than the block has. Sets @n_empty to how many of its cells
 * were left empty. */
GsBoard *gs_block_read (const GsBlock *self, guint n_rows, guint *n_empty, GError **error);
