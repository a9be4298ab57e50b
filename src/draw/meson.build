draw_sources = files(
  'cells-raster.c',
  'cells-vector.c',
  'explanation.c',
  'outline.c',
  'painter.c',
  'palette.c',
  'pen.c',
  'picture.c',
  'princesses.c',
  'scene.c',
  'stream.c',
  'surveillance.c',
  'text.c',
  'worksheet.c',
)

draw_dep = declare_dependency(
  link_with: static_library('gridsmith-draw', draw_sources, dependencies: [lib_dep, pango_dep]),
  dependencies: [lib_dep, pango_dep],
)
