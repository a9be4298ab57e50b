/* Where each node's planes go while a diagram is evaluated on a tile of a board.
 *
 * A tile and the cells around it are laid out row after row, so a position is one number and an
 * edge adds a constant to it. Position 0 is the tile's top left cell. */
#pragma once

#include "lib/princesses/common/needs.h"
#include "lib/princesses/shapes/diagram.h"

typedef struct {
  int first; /* position */
  int last;
  guint32 offset; /* in the arena */
  guint32 pitch;  /* 0 for a node that the root does not lead to */
} GsNodeBuffer;

typedef struct {
  int rows; /* of the tile */
  int columns;
  int stride; /* positions from one row to the next */
  GsNodeBuffer *buffers;
  gsize arena_bytes;
  gsize bytes_written; /* for each tile */
} GsSchedule;

/* Fills in the rest of @self from its first three fields. */
gboolean gs_schedule_make (GsSchedule *self, GsWork *work, const GsDiagram *diagram, GsRules rules);
void gs_schedule_clear (GsSchedule *self);

static inline int
gs_schedule_follow (const GsSchedule *self, int position, GsEdge edge)
{
  return position + edge.down * self->stride + edge.right;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsSchedule, gs_schedule_clear)
