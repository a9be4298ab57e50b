/* One facing for each camera, and what the cameras then see. Immutable and reference counted.
 * The sight is traced on the board itself, so a layout also checks the solver that chose it. */
#pragma once

#include "lib/surveillance/rules.h"

/* The low four bits of a cell's sight are the GsDirections in which beams travel into it. */
typedef enum {
  GS_SIGHT_BEAMS = GS_ALL_DIRECTIONS,
  GS_SIGHT_DOUBLED = 1 << 4,  /* two of those beams travel the same way */
  GS_SIGHT_IN_REACH = 1 << 5, /* some turn of some camera would watch it */
} GsSight;

typedef struct {
  guint32 cell;
  guint8 type;
  guint8 facing;
} GsCamera;

typedef struct {
  GsBoard *board;
  guint n_cameras;
  GsCamera *cameras; /* in reading order */
  guint8 *sight;     /* a GsSight for each cell; 0 for walls */
  guint floor_cells;
  guint blind_cells;
  guint out_of_reach; /* those that are blind however the cameras turn */
} GsLayout;

/* @facings has an entry for each camera in reading order; NULL leaves every camera unturned. */
GsLayout *gs_layout_new (const GsBoard *board, const guint8 *facings);

/* The same from all the board's cameras in reading order. Takes the array, which is not NULL. */
GsLayout *gs_layout_new_take (const GsBoard *board, GsCamera *cameras, guint n_cameras);

/* Cameras face as the one of the same cell and type does in @other, which may be of any board, or
 * NULL. The rest are turned every which way. */
GsLayout *gs_layout_new_like (const GsBoard *board, const GsLayout *other);

/* The same layout with one camera facing another way. */
GsLayout *gs_layout_new_turned (const GsLayout *self, guint camera, guint facing);

GsLayout *gs_layout_ref (const GsLayout *self);
void gs_layout_unref (GsLayout *self);

/* NULL if @cell holds no camera. */
const GsCamera *gs_layout_find_camera (const GsLayout *self, guint cell);

/* The floor cells that @camera watches, and how many of them no other camera does. */
void gs_layout_count_watched (const GsLayout *self, const GsCamera *camera, guint *watched,
                              guint *alone);

/* Whether exactly one camera watches @cell. */
static inline gboolean
gs_layout_is_watched_once (const GsLayout *self, guint cell)
{
  guint beams = self->sight[cell] & GS_SIGHT_BEAMS;

  return beams != 0 && (beams & (beams - 1)) == 0 && !(self->sight[cell] & GS_SIGHT_DOUBLED);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsLayout, gs_layout_unref)
