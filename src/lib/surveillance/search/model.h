/* Between a board and its problem.
 *
 * A camera of type 1, 2 or 4 is one choice. Type 3 is two, north or south and east or west, since
 * any pair of those is a facing. Type 5 is none, and its lines are left out as always watched. So
 * layouts and picks correspond one to one, and blind cells are the cost plus a constant. */
#pragma once

#include "lib/surveillance/layout.h"
#include "lib/surveillance/search/problem.h"

typedef struct {
  guint8 n_choices;
  GsOptions options;
  guint8 facings[2][GS_N_OPTIONS]; /* what each option of each choice adds to the facing */
  GsPost posts[2];                 /* by GsAxis, with east and south as ahead */
} GsCameraType;

/* By the digit of a camera or a wall. */
extern const GsCameraType gs_camera_types[];

/* Sets the picks of a camera's choices. */
void gs_camera_type_read_facing (const GsCameraType *type, guint facing, GsPick *picks);

typedef struct {
  const GsBoard *board;
  guint n_cameras;
  GsCamera *cameras;
  GsProblem problem;
  guint out_of_reach; /* the constant: cells that no camera can watch */
} GsModel;

/* FALSE if the work was stopped. */
gboolean gs_model_init (GsModel *self, const GsBoard *board, GsSearchWork *work);

/* The picks of @layout, a layout of the same board; for NULL, every choice's first option. */
GsPick *gs_model_read_layout (const GsModel *self, const GsLayout *layout, GsSearchWork *work);

GsLayout *gs_model_make_layout (const GsModel *self, const GsPick *picks);

/* The same once the model is gone. @cameras are those of @board, whichever way they face. */
GsLayout *gs_layout_new_from_picks (const GsBoard *board, const GsCamera *cameras, guint n_cameras,
                                    const GsPick *picks);
