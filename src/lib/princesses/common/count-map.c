#include "lib/princesses/common/count-map.h"

#include <string.h>

gboolean
gs_count_map_init (GsCountMap *self, GsWork *work, const GsBoard *board, guint lane_bytes,
                   const GsCountMap *model)
{
  gsize bytes = (gsize) gs_board_area (board) * lane_bytes;
  guint8 *lanes = model != NULL ? gs_block_new (work, bytes) : gs_block_new0 (work, bytes);

  if (lanes == NULL)
    return FALSE;
  if (model != NULL)
    memcpy (lanes, model->lanes, bytes);
  gs_block_keep (lanes);
  *self = (GsCountMap){ board->rows, board->columns, lane_bytes, lanes };
  return TRUE;
}

void
gs_count_map_clear (GsCountMap *self)
{
  g_clear_pointer (&self->lanes, gs_block_free);
}

static guint
get_word_bytes (const GsCountMap *self)
{
  return MIN (self->lane_bytes, sizeof (guint64));
}

void
gs_count_map_get (const GsCountMap *self, guint cell, mpz_t count)
{
  guint word_bytes = get_word_bytes (self);

  mpz_import (count, self->lane_bytes / word_bytes, -1, word_bytes, 0, 0,
              gs_count_map_lane (self, cell));
}

void
gs_count_map_set (GsCountMap *self, guint cell, const mpz_t count)
{
  g_assert (mpz_sizeinbase (count, 256) <= self->lane_bytes);

  memset (gs_count_map_lane (self, cell), 0, self->lane_bytes);
  mpz_export (gs_count_map_lane (self, cell), NULL, -1, get_word_bytes (self), 0, 0, count);
}

void
gs_count_map_add (GsCountMap *self, guint cell, guint32 addend)
{
  g_assert (self->lane_bytes <= sizeof addend);

  gpointer lane = gs_count_map_lane (self, cell);

  if (self->lane_bytes == 1)
    *(guint8 *) lane += addend;
  else if (self->lane_bytes == 2)
    *(guint16 *) lane += addend;
  else
    *(guint32 *) lane += addend;
}

void
gs_count_map_read_row (const GsCountMap *self, guint row, guint64 *counts)
{
  gconstpointer lanes = gs_count_map_lane (self, (gsize) row * self->columns);
  guint n = self->columns;

  switch (self->lane_bytes) {
  case 1:
    for (guint i = 0; i < n; i++)
      counts[i] = ((const guint8 *) lanes)[i];
    break;
  case 2:
    for (guint i = 0; i < n; i++)
      counts[i] = ((const guint16 *) lanes)[i];
    break;
  case 4:
    for (guint i = 0; i < n; i++)
      counts[i] = ((const guint32 *) lanes)[i];
    break;
  default:
    g_assert (self->lane_bytes == sizeof (guint64));
    memcpy (counts, lanes, n * sizeof (guint64));
  }
}

/* Counting in these lanes is so quick that widening them to sum them would show. */
static guint32
sum_short_lanes (const guint16 *lane, guint n_lanes)
{
  const guint run = 64; /* Compilers make vector instructions of a loop whose length is fixed. */
  guint32 sum = 0;

  for (; n_lanes >= run; n_lanes -= run, lane += run)
    for (guint i = 0; i < run; i++)
      sum += lane[i];
  for (guint i = 0; i < n_lanes; i++)
    sum += lane[i];
  return sum;
}

guint64
gs_count_map_sum_row (const GsCountMap *self, guint row)
{
  guint64 counts[GS_MAX_SIDE];
  guint64 sum = 0;

  if (self->lane_bytes == sizeof (guint16))
    return sum_short_lanes ((const guint16 *) gs_count_map_lane (self, (gsize) row * self->columns),
                            self->columns);
  gs_count_map_read_row (self, row, counts);
  for (guint i = 0; i < self->columns; i++)
    sum += counts[i];
  return sum;
}
