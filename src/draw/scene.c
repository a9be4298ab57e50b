#include "draw/scene.h"

#include "draw/puzzle-painter.h"

void
gs_overlay_init_from_solution (GsOverlay *self, const GsSolution *solution)
{
  GsOverlay borrowed = gs_puzzle_painter_get (solution->board->kind)->borrow_overlay (solution);

  gs_overlay_init_copy (self, &borrowed);
}

void
gs_overlay_init_copy (GsOverlay *self, const GsOverlay *other)
{
  *self = (GsOverlay){
    .layout = other->layout != NULL ? gs_layout_ref (other->layout) : NULL,
    .heat = other->heat != NULL ? gs_heat_ref (other->heat) : NULL,
    .group = other->group != NULL ? g_array_ref (other->group) : NULL,
  };
}

void
gs_overlay_clear (GsOverlay *self)
{
  g_clear_pointer (&self->layout, gs_layout_unref);
  g_clear_pointer (&self->heat, gs_heat_unref);
  g_clear_pointer (&self->group, g_array_unref);
}

gboolean
gs_overlay_is_empty (const GsOverlay *self)
{
  return self->layout == NULL && self->heat == NULL && self->group == NULL;
}
