draw_sources = files(
  'cells-raster.c',
  'cells-vector.c',
  'outline.c',
  'painter.c',
  'palette.c',
  'pen.c',
  'princesses.c',
  'scene.c',
  'surveillance.c',
)

draw_dep = declare_dependency(
  link_with: static_library('gridsmith-draw', draw_sources, dependencies: [lib_dep, pango_dep]),
  dependencies: [lib_dep, pango_dep],
)
