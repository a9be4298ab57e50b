/* Every layout of a small board, and the levels as their definition reads. This shares no code with
 * the reasoning that it checks. */
#pragma once

#include "lib/reason/difficulty.h"
#include "lib/surveillance/facings.h"

#define MAX_CAMERAS 32

/* A set of cells, of a board that has at most 64. */
typedef guint64 Cells;

typedef struct {
  const GsBoard *board;
  guint n_cameras;
  guint cells[MAX_CAMERAS];
  GsFacingSet all[MAX_CAMERAS];
  Cells sight[MAX_CAMERAS][16]; /* the floor, by facing */
  Cells floor;
  guint answer;
  GArray *best; /* of Layout */
} Layouts;

typedef struct {
  guint8 facings[MAX_CAMERAS];
} Layout;

void layouts_init (Layouts *self, const GsBoard *board);
void layouts_clear (Layouts *self);

guint layouts_find_camera (const Layouts *self, guint cell);

/* The best layouts that keep to the facings @left, and the facings that @camera has in them. */
guint layouts_count (const Layouts *self, const GsFacingSet *left);
GsFacingSet layouts_get_facings (const Layouts *self, const GsFacingSet *left, guint camera);

/* What some facing that @camera has left watches, and what some camera watches however it turns. */
Cells layouts_get_possible (const Layouts *self, const GsFacingSet *left, guint camera);
Cells layouts_get_certain (const Layouts *self, const GsFacingSet *left);

/* Whether supposing @facing leaves one of the @needed cells unwatched within so many rounds. */
gboolean layouts_refute (const Layouts *self, const GsFacingSet *left, Cells needed, guint camera,
                         guint facing, guint max_rounds);

/* For a board on which every cell in reach can be watched at once. */
GsDifficulty layouts_grade (const Layouts *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Layouts, layouts_clear)
