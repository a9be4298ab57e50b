/* A count for each cell of a board, each in as few bytes as the largest can need. */
#pragma once

#include "lib/base/count.h"
#include "lib/model/board.h"
#include "lib/princesses/common/work.h"

typedef struct {
  guint rows;
  guint columns;
  guint lane_bytes; /* 1, 2 or 4, or some guint64 with the least significant first */
  guint8 *lanes;
} GsCountMap;

/* A copy of @model, or zeros if that is NULL. */
gboolean gs_count_map_init (GsCountMap *self, GsWork *work, const GsBoard *board, guint lane_bytes,
                            const GsCountMap *model);
void gs_count_map_clear (GsCountMap *self);

void gs_count_map_get (const GsCountMap *self, guint cell, mpz_t count);
void gs_count_map_set (GsCountMap *self, guint cell, const mpz_t count);

/* For lanes of up to 4 bytes, at whose size it wraps around. */
void gs_count_map_add (GsCountMap *self, guint cell, guint32 addend);

/* For lanes of up to 8 bytes. */
void gs_count_map_read_row (const GsCountMap *self, guint row, guint64 *counts);
guint64 gs_count_map_sum_row (const GsCountMap *self, guint row);

static inline guint8 *
gs_count_map_lane (const GsCountMap *self, gsize cell)
{
  return self->lanes + cell * self->lane_bytes;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsCountMap, gs_count_map_clear)
