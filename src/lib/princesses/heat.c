#include "lib/princesses/heat-private.h"

struct GsHeat {
  guint n_words;
  guint32 *words;
  guint8 *levels;
  guint peak_cell;
};

static double
approximate (const GsHeat *self, guint cell)
{
  double value = 0;

  for (guint i = self->n_words; i-- > 0;)
    value = value * 0x1p32 + self->words[(gsize) cell * self->n_words + i];
  return value;
}

GsHeat *
gs_heat_new_take (guint32 *words, guint n_cells, guint n_words)
{
  GsHeat *self = g_atomic_rc_box_new0 (GsHeat);

  self->n_words = n_words;
  self->words = words;
  self->levels = g_malloc0 (n_cells);
  for (guint cell = 0; cell < n_cells; cell++)
    if (approximate (self, cell) > approximate (self, self->peak_cell))
      self->peak_cell = cell;

  double peak = approximate (self, self->peak_cell);

  for (guint cell = 0; cell < n_cells; cell++)
    if (approximate (self, cell) > 0)
      self->levels[cell] = (guint8) (1.5 + 254 * approximate (self, cell) / peak);
  return self;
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

  g_free (self->words);
  g_free (self->levels);
}

void
gs_heat_unref (GsHeat *self)
{
  g_atomic_rc_box_release_full (self, clear_heat);
}

void
gs_heat_get (const GsHeat *self, guint cell, mpz_t count)
{
  mpz_import (count, self->n_words, -1, sizeof (guint32), 0, 0,
              &self->words[(gsize) cell * self->n_words]);
}

void
gs_heat_get_peak (const GsHeat *self, mpz_t count)
{
  gs_heat_get (self, self->peak_cell, count);
}

const guint8 *
gs_heat_get_levels (const GsHeat *self)
{
  return self->levels;
}
