/* Text, boards and lines at fixed places: a page, or a part of one that has yet to find its place.
 * Laying out and painting are thus apart, and a list's height is known before it is placed. */
#pragma once

#include "draw/text.h"

typedef struct GsDisplayList GsDisplayList;

typedef struct {
  double x;
  double y;
  double width;
  double height;
} GsBox;

GsDisplayList *gs_display_list_new (void);
void gs_display_list_free (GsDisplayList *self);

/* How far down its contents reach. */
double gs_display_list_get_height (const GsDisplayList *self);

/* Returns the height that the text takes, which is 0 if it is empty. */
double gs_display_list_add_text (GsDisplayList *self, GsTextStyle style, const char *text, double x,
                                 double y, double width);

/* A filled rectangle, which also serves as a line or a disc. */
void gs_display_list_add_shape (GsDisplayList *self, GsBox box, double radius, GsColour colour);
void gs_display_list_add_outline (GsDisplayList *self, GsBox box, double radius, double line_width);

/* The board's corner goes to @x, @y. A @ruler_size of 0 leaves out the row and column numbers. */
void gs_display_list_add_board (GsDisplayList *self, const GsBoard *board, const GsOverlay *overlay,
                                double x, double y, double cell_size, double ruler_size);

/* Takes @other, and puts its origin at @x, @y. */
void gs_display_list_add_list (GsDisplayList *self, GsDisplayList *other, double x, double y);

/* Scales a finished list down, if it reaches past @height. */
void gs_display_list_shrink (GsDisplayList *self, double height);

void gs_display_list_paint (const GsDisplayList *self, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsDisplayList, gs_display_list_free)
