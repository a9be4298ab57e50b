#include "app/puzzles/surveillance/camera-panel.h"
#include "app/views/puzzle-view.h"
#include "draw/surveillance/overlay.h"
#include "lib/surveillance/facings.h"

#include <glib/gi18n.h>

static char *
describe_facing (guint facing)
{
  static const char *const directions[] = { N_ ("north"), N_ ("east"), N_ ("south"), N_ ("west") };
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (directions); i++) {
    if (facing & 1U << i)
      g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", _ (directions[i]));
  }
  return g_string_free (text, FALSE);
}

static char *
describe_camera (const GsLayout *layout, const GsCamera *camera)
{
  if (camera->facing == 0)
    return g_strdup_printf (_ ("type %u camera · not aimed"), camera->type);

  g_autofree char *facing = describe_facing (camera->facing);
  guint watched = 0;
  guint alone = 0;

  gs_layout_count_watched (layout, camera, &watched, &alone);
  return g_strdup_printf (
      ngettext ("type %1$u camera · watches %2$u cell, %3$u alone · faces %4$s",
                "type %1$u camera · watches %2$u cells, %3$u alone · faces %4$s", watched),
      camera->type, watched, alone, facing);
}

/* Adds the other facings that a note leaves open. */
static char *
describe_noted_camera (const GsCameraOverlay *overlay, const GsCamera *camera)
{
  g_autofree char *description = describe_camera (overlay->layout, camera);
  GString *text = g_string_new (description);
  guint open = overlay->notes != NULL ? overlay->notes[camera - overlay->layout->cameras].open : 0;

  GS_FOR_EACH_FACING (facing, open & ~gs_facing_set_of (camera->facing)) {
    g_autofree char *name = describe_facing (facing);

    g_string_append (text, " · ");
    /* Translators: another way that a camera can face, such as "north, east". */
    g_string_append_printf (text, _ ("or %s"), name);
  }
  return g_string_free (text, FALSE);
}

static char *
describe_cell (const GsBoard *board, guint cell, const GsOverlay *overlay, const GsSolution *proven)
{
  const GsLayout *layout = gs_camera_overlay (overlay)->layout;
  char value = board->cells[cell];

  if (value == GS_WALL)
    return g_strdup (_ ("wall"));
  if (gs_is_camera (value))
    return layout != NULL ? describe_noted_camera (gs_camera_overlay (overlay),
                                                   gs_layout_find_camera (layout, cell))
                          : g_strdup_printf (_ ("type %c camera"), value);
  if (layout == NULL)
    return g_strdup (_ ("floor"));
  if (layout->sight[cell] & GS_SIGHT_BEAMS)
    return g_strdup (_ ("floor · watched"));
  if (gs_camera_overlay (overlay)->unfinished || gs_camera_overlay (overlay)->hides_reach)
    return g_strdup (_ ("floor · not watched"));
  return g_strdup (layout->sight[cell] & GS_SIGHT_IN_REACH ? _ ("floor · blind")
                                                           : _ ("floor · blind however you turn"));
}

static const GsBrush brushes[] = {
  { GS_KIND_SURVEILLANCE, GS_FLOOR, N_ ("Floor"), N_ ("Floor") },
  { GS_KIND_SURVEILLANCE, '1', N_ ("One"), N_ ("Camera that watches one direction") },
  { GS_KIND_SURVEILLANCE, '2', N_ ("Line"), N_ ("Camera that watches opposite directions") },
  { GS_KIND_SURVEILLANCE, '3', N_ ("Corner"), N_ ("Camera that watches a right angle") },
  { GS_KIND_SURVEILLANCE, '4', N_ ("Tee"), N_ ("Camera that watches three directions") },
  { GS_KIND_SURVEILLANCE, '5', N_ ("Cross"), N_ ("Camera that watches all directions") },
  { GS_KIND_SURVEILLANCE, GS_WALL, N_ ("Wall"), N_ ("Wall") },
  { 0 },
};

const GsPuzzleView gs_surveillance_view = {
  .brushes = brushes,
  .overlay_name = N_ ("Best"),
  .invitation = N_ ("Drag to draw walls, then pick a camera above and click to place it"),
  .new_panel = gs_camera_panel_new,
  .describe_cell = describe_cell,
  .summary = N_ ("Turn the cameras to leave the fewest cells blind"),
  .sample = "0006/0300/0000/6020",
  .example = "300060/000010/026000/000000",
  /* xgettext: c-format */
  .example_caption = N_ (
      "However these cameras are turned, at least %s cells stay blind. The picture shows a best layout, with the blind cells hatched."),
};
