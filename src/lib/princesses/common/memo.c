#include "lib/princesses/common/memo.h"

#include <string.h>

#define ENTRIES_BETWEEN_CHECKS 65536

static gsize
get_capacity (guint bits)
{
  return ((gsize) 3 << bits) / 4;
}

gboolean
gs_memo_reset (GsMemo *self, GsWork *work, gsize n_entries)
{
  guint bits = 4;

  while (get_capacity (bits) < n_entries)
    bits++;
  self->n_used = 0;
  if (self->entries != NULL && self->bits == bits) {
    memset (self->entries, 0, sizeof (GsMemoEntry) << bits);
  } else {
    gs_block_free (self->entries);
    self->entries = gs_block_new0 (work, sizeof (GsMemoEntry) << bits);
    self->bits = bits;
  }
  return self->entries != NULL;
}

void
gs_memo_clear (GsMemo *self)
{
  g_clear_pointer (&self->entries, gs_block_free);
}

static gboolean
grow (GsMemo *self, GsWork *work)
{
  g_auto (GsMemo) larger = { 0 };

  if (!gs_memo_reset (&larger, work, 2 * self->n_used))
    return FALSE;
  for (gsize i = 0; i < (gsize) 1 << self->bits; i++) {
    if (i % ENTRIES_BETWEEN_CHECKS == 0 && !gs_work_check (work))
      return FALSE;
    if (self->entries[i].key != 0)
      *gs_memo_find (&larger, self->entries[i].key) = self->entries[i];
  }
  gs_block_free (self->entries);
  self->entries = g_steal_pointer (&larger.entries);
  self->bits = larger.bits;
  return TRUE;
}

gboolean
gs_memo_insert (GsMemo *self, GsWork *work, guint64 key, guint64 value)
{
  if (self->n_used == get_capacity (self->bits) && !grow (self, work))
    return FALSE;
  *gs_memo_find (self, key) = (GsMemoEntry){ key, value };
  self->n_used++;
  return TRUE;
}
