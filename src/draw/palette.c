#include "draw/palette.h"

#include <math.h>

static const GsPalette light = {
  .page = 0xffffff,
  .ink = 0x241f31,
  .faint_ink = 0x77767b,
  .frame = 0x3d3846,
  .grid_opacity = 0.2,
  .floor = 0xffffff,
  .focus = 0x9141ac,
  .reason = 0xe66100,
  .wrong = 0xc01c28,
  .wall = 0x3d3846,
  .watched = 0xe3effc,
  .blind = 0xffc857,
  .hatch = 0x8a4b00,
  .cross = 0x4a2800,
  .beam = 0x3f7fcf,
  .camera = 0x12407f,
  .ally = 0x241f31,
  .no_seat = 0xd5d4d2,
  .coolest = 0xe8f1fd,
  .hottest = 0x62a0ea,
  .group = 0xffc857,
  .casing = 0x241f31,
};

static const GsPalette dark = {
  .page = 0x242424,
  .ink = 0xf6f5f4,
  .faint_ink = 0xa5a4a8,
  .frame = 0x9a96a3,
  .grid_opacity = 0.14,
  .floor = 0x2c2b31,
  .focus = 0xdc8add,
  .reason = 0xffa348,
  .wrong = 0xff7b63,
  .wall = 0x8b8795,
  .watched = 0x223a58,
  .blind = 0xd9a23a,
  .hatch = 0x6b3a00,
  .cross = 0x2e1900,
  .beam = 0x62a0ea,
  .camera = 0xb5d3f7,
  .ally = 0xf0eef4,
  .no_seat = 0x131215,
  .coolest = 0x28364b,
  .hottest = 0x1f66c1,
  .group = 0xffc857,
  .casing = 0x131215,
};

static const GsPalette high_contrast = {
  .page = 0xffffff,
  .ink = 0x000000,
  .faint_ink = 0x3d3846,
  .frame = 0x000000,
  .grid_opacity = 0.55,
  .floor = 0xffffff,
  .focus = 0x613583,
  .reason = 0xa84500,
  .wrong = 0xa51d2d,
  .wall = 0x000000,
  .watched = 0xdcebfc,
  .blind = 0xffc233,
  .hatch = 0x4a2800,
  .cross = 0x000000,
  .beam = 0x0b4aa2,
  .camera = 0x06285a,
  .ally = 0x000000,
  .no_seat = 0xbcbbb8,
  .coolest = 0xe3effc,
  .hottest = 0x62a0ea,
  .group = 0xffc233,
  .casing = 0x000000,
};

static const GsPalette high_contrast_dark = {
  .page = 0x000000,
  .ink = 0xffffff,
  .faint_ink = 0xdeddda,
  .frame = 0xffffff,
  .grid_opacity = 0.5,
  .floor = 0x000000,
  .focus = 0xeeb0ef,
  .reason = 0xffbe6f,
  .wrong = 0xff938a,
  .wall = 0xdeddda,
  .watched = 0x0e2a4d,
  .blind = 0xffc233,
  .hatch = 0x4a2800,
  .cross = 0x000000,
  .beam = 0x99c1f1,
  .camera = 0xdcebfc,
  .ally = 0xffffff,
  .no_seat = 0x4d4b52,
  .coolest = 0x10223b,
  .hottest = 0x1a5fb4,
  .group = 0xffc233,
  .casing = 0x000000,
};

static const GsPalette paper = {
  .page = 0xffffff,
  .ink = 0x000000,
  .faint_ink = 0x404040,
  .frame = 0x000000,
  .grid_opacity = 0.4,
  .floor = 0xffffff,
  .focus = 0x000000,
  .reason = 0x606060,
  .wrong = 0x000000,
  .wall = 0x5e5e5e,
  .watched = 0xffffff,
  .blind = 0xececec,
  .hatch = 0x707070,
  .cross = 0x000000,
  .beam = 0x000000,
  .camera = 0x1a1a1a,
  .ally = 0x1a1a1a,
  .no_seat = 0xa8a8a8,
  .coolest = 0xf7f7f7,
  .hottest = 0xc8c8c8,
  .group = 0x000000,
  .casing = 0x000000,
};

const GsPalette *
gs_palette_get (GsStyle style)
{
  static const GsPalette *const palettes[] = {
    [GS_STYLE_LIGHT] = &light,
    [GS_STYLE_DARK] = &dark,
    [GS_STYLE_HIGH_CONTRAST] = &high_contrast,
    [GS_STYLE_HIGH_CONTRAST_DARK] = &high_contrast_dark,
    [GS_STYLE_PAPER] = &paper,
  };

  return palettes[style];
}

GsColour
gs_colour_mix (GsColour from, GsColour to, double share)
{
  GsColour mixed = 0;

  for (guint shift = 0; shift < 24; shift += 8) {
    double channel = (from >> shift & 0xff) * (1 - share) + (to >> shift & 0xff) * share;

    mixed |= (GsColour) lround (channel) << shift;
  }
  return mixed;
}

void
gs_set_colour (cairo_t *cr, GsColour colour)
{
  gs_set_translucent_colour (cr, colour, 1);
}

void
gs_set_translucent_colour (cairo_t *cr, GsColour colour, double opacity)
{
  cairo_set_source_rgba (cr, (colour >> 16) / 255.0, (colour >> 8 & 0xff) / 255.0,
                         (colour & 0xff) / 255.0, opacity);
}
