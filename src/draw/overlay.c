#include "draw/overlay.h"

gpointer
gs_overlay_alloc (gsize size, GDestroyNotify clear_details)
{
  GsOverlay *self = g_atomic_rc_box_alloc0 (size);

  self->highlights = g_array_new (FALSE, FALSE, sizeof (GsHighlight));
  self->clear_details = clear_details;
  return self;
}

GsOverlay *
gs_overlay_ref (const GsOverlay *self)
{
  return self != NULL ? g_atomic_rc_box_acquire ((GsOverlay *) self) : NULL;
}

static void
clear (gpointer data)
{
  GsOverlay *self = data;

  if (self->clear_details != NULL)
    self->clear_details (self);
  g_array_unref (self->highlights);
}

void
gs_overlay_unref (GsOverlay *self)
{
  if (self != NULL)
    g_atomic_rc_box_release_full (self, clear);
}

void
gs_overlay_highlight (GsOverlay *self, guint cell, GsHighlightType type)
{
  GsHighlight highlight = { cell, type };

  g_array_append_val (self->highlights, highlight);
}

void
gs_overlay_highlight_all (GsOverlay *self, const GArray *cells, GsHighlightType type)
{
  for (guint i = 0; cells != NULL && i < cells->len; i++)
    gs_overlay_highlight (self, g_array_index (cells, guint, i), type);
}
