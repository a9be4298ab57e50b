#include "draw/surveillance/overlay.h"

static void
clear_details (gpointer data)
{
  GsCameraOverlay *self = data;

  g_clear_pointer (&self->layout, gs_layout_unref);
  g_free (self->notes);
}

GsCameraOverlay *
gs_camera_overlay_new (const GsLayout *layout)
{
  GsCameraOverlay *self = gs_overlay_alloc (sizeof *self, clear_details);

  self->layout = layout != NULL ? gs_layout_ref (layout) : NULL;
  return self;
}

GsCameraNote *
gs_camera_overlay_edit_note (GsCameraOverlay *self, guint camera)
{
  if (self->notes == NULL)
    self->notes = g_new0 (GsCameraNote, self->layout->n_cameras);
  return &self->notes[camera];
}

gboolean
gs_camera_note_lists_facings (const GsCameraNote *note)
{
  return note->ruled_out != 0 || (note->open & (note->open - 1)) != 0;
}

const GsCameraOverlay *
gs_camera_overlay (const GsOverlay *overlay)
{
  static const GsCameraOverlay empty;

  return overlay != NULL ? (const GsCameraOverlay *) overlay : &empty;
}
