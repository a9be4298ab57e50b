/* A table from one 64-bit number to another. GHashTable calls through pointers and spreads an
 * entry over three arrays, which would make it most of the solver's time. */
#pragma once

#include "lib/princesses/common/work.h"

typedef struct {
  guint64 key; /* 0 while the entry is free */
  guint64 value;
} GsMemoEntry;

typedef struct {
  GsMemoEntry *entries;
  guint bits; /* of an index */
  gsize n_used;
} GsMemo;

/* Empties @self, which may be all zero, and makes room for @n_entries. */
gboolean gs_memo_reset (GsMemo *self, GsWork *work, gsize n_entries);
void gs_memo_clear (GsMemo *self);

/* Adds a key that is not there yet, making room if need be. */
gboolean gs_memo_insert (GsMemo *self, GsWork *work, guint64 key, guint64 value);

static inline gsize
gs_hash_to_bits (guint64 key, guint bits)
{
  const guint64 golden_ratio = G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  return ((key ^ key >> 29) * golden_ratio) >> (64 - bits);
}

/* The entry for @key, which is not 0, or the free one where it belongs. */
static inline GsMemoEntry *
gs_memo_find (const GsMemo *self, guint64 key)
{
  gsize last = ((gsize) 1 << self->bits) - 1;
  gsize i = gs_hash_to_bits (key, self->bits);

  while (self->entries[i].key != key && self->entries[i].key != 0)
    i = (i + 1) & last;
  return &self->entries[i];
}

static inline void
gs_memo_prefetch (const GsMemo *self, guint64 key)
{
  __builtin_prefetch (&self->entries[gs_hash_to_bits (key, self->bits)]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsMemo, gs_memo_clear)
