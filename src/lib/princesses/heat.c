#include "lib/princesses/heat-private.h"

struct GsHeat {
  GsCountMap counts;
  mpz_t peak;
  guint8 levels[];
};

/* Halves are rounded up, so this is 1 for the least share and 255 for the whole. */
static guint8
get_level (double count, double scale)
{
  return count > 0 ? (guint8) (1.5 + count * scale) : 0;
}

/* Runs after every edit on up to a million cells, so it keeps clear of GMP. */
static void
rate_small_counts (GsHeat *self)
{
  const GsCountMap *map = &self->counts;
  guint columns = map->columns;
  guint64 counts[GS_MAX_SIDE];
  guint64 peak = 0;

  for (guint row = 0; row < map->rows; row++) {
    gs_count_map_read_row (map, row, counts);
    for (guint column = 0; column < columns; column++)
      peak = MAX (peak, counts[column]);
  }
  mpz_import (self->peak, 1, 1, sizeof peak, 0, 0, &peak);

  double scale = 254 / (double) MAX (peak, 1);

  for (guint row = 0; row < map->rows; row++) {
    guint8 *levels = &self->levels[row * columns];

    gs_count_map_read_row (map, row, counts);
    for (guint column = 0; column < columns; column++)
      levels[column] = get_level ((double) counts[column], scale);
  }
}

static gboolean
rate_large_counts (GsHeat *self, GsWork *work)
{
  const GsCountMap *map = &self->counts;
  g_auto (GsCount) count = GS_COUNT_INIT (count);

  for (guint cell = 0; cell < map->rows * map->columns; cell++) {
    if (cell % map->columns == 0 && !gs_work_check (work))
      return FALSE;
    gs_count_map_get (map, cell, count);
    if (mpz_cmp (count, self->peak) > 0)
      mpz_set (self->peak, count);
  }

  double scale = 254 / MAX (mpz_get_d (self->peak), 1);

  for (guint cell = 0; cell < map->rows * map->columns; cell++) {
    if (cell % map->columns == 0 && !gs_work_check (work))
      return FALSE;
    gs_count_map_get (map, cell, count);
    self->levels[cell] = get_level (mpz_get_d (count), scale);
  }
  return TRUE;
}

GsHeat *
gs_heat_new (GsWork *work, GsCountMap *counts)
{
  g_autoptr (GsHeat) self =
      g_atomic_rc_box_alloc (sizeof (GsHeat) + (gsize) counts->rows * counts->columns);

  self->counts = *counts;
  counts->lanes = NULL;
  mpz_init (self->peak);
  if (self->counts.lane_bytes <= sizeof (guint64))
    rate_small_counts (self);
  else if (!rate_large_counts (self, work))
    return NULL;
  return g_steal_pointer (&self);
}

GsHeat *
gs_heat_ref (const GsHeat *self)
{
  return g_atomic_rc_box_acquire ((GsHeat *) self);
}

static void
clear_heat (gpointer data)
{
  GsHeat *self = data;

  gs_count_map_clear (&self->counts);
  mpz_clear (self->peak);
}

void
gs_heat_unref (GsHeat *self)
{
  g_atomic_rc_box_release_full (self, clear_heat);
}

void
gs_heat_get (const GsHeat *self, guint cell, mpz_t count)
{
  gs_count_map_get (&self->counts, cell, count);
}

void
gs_heat_get_peak (const GsHeat *self, mpz_t count)
{
  mpz_set (count, self->peak);
}

const guint8 *
gs_heat_get_levels (const GsHeat *self)
{
  return self->levels;
}

const GsCountMap *
gs_heat_get_counts (const GsHeat *self)
{
  return &self->counts;
}
