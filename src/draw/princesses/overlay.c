#include "draw/princesses/overlay.h"

static void
clear_details (gpointer data)
{
  GsSeatOverlay *self = data;

  g_clear_pointer (&self->heat, gs_heat_unref);
  g_clear_pointer (&self->group, g_array_unref);
  g_clear_pointer (&self->others, g_ptr_array_unref);
}

GsSeatOverlay *
gs_seat_overlay_new (const GsHeat *heat, const GArray *group)
{
  GsSeatOverlay *self = gs_overlay_alloc (sizeof *self, clear_details);

  self->heat = heat != NULL ? gs_heat_ref (heat) : NULL;
  self->group = group != NULL ? g_array_ref ((GArray *) group) : NULL;
  return self;
}

const GsSeatOverlay *
gs_seat_overlay (const GsOverlay *overlay)
{
  static const GsSeatOverlay empty;

  return overlay != NULL ? (const GsSeatOverlay *) overlay : &empty;
}
