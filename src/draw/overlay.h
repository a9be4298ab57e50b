/* What is drawn over a board. Each puzzle extends this with its own reasons for an answer, in the
 * overlay.h of its folder. Whoever makes an overlay fills it in; once shared it never changes. */
#pragma once

#include "lib/solve/solution.h"

typedef enum {
  GS_HIGHLIGHT_FOCUS,     /* what a sentence is about */
  GS_HIGHLIGHT_REASON,    /* the cells that it argues from */
  GS_HIGHLIGHT_WRONG,     /* a mistake */
  GS_HIGHLIGHT_RULED_OUT, /* no longer of interest */
} GsHighlightType;

typedef struct {
  guint cell;
  GsHighlightType type;
} GsHighlight;

typedef struct {
  GArray *highlights; /* of GsHighlight */
  GDestroyNotify clear_details;
} GsOverlay;

/* A zeroed struct of @size that starts with a GsOverlay; @clear_details empties the rest. */
gpointer gs_overlay_alloc (gsize size, GDestroyNotify clear_details);

/* These two accept NULL. */
GsOverlay *gs_overlay_ref (const GsOverlay *self);
void gs_overlay_unref (GsOverlay *self);

void gs_overlay_highlight (GsOverlay *self, guint cell, GsHighlightType type);

/* The same for an array of guint, which may be NULL. */
void gs_overlay_highlight_all (GsOverlay *self, const GArray *cells, GsHighlightType type);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsOverlay, gs_overlay_unref)
