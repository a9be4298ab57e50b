draw_sources = files(
  'answer-key.c',
  'cells-raster.c',
  'cells-vector.c',
  'handout.c',
  'outline.c',
  'overlay.c',
  'painter.c',
  'palette.c',
  'pen.c',
  'picture.c',
  'rulers.c',
  'stream.c',
  'svg.c',
  'text.c',
)
subdir('booklet')
subdir('page')
foreach puzzle : puzzles
  subdir(puzzle)
endforeach

draw_dep = declare_dependency(
  link_with: static_library('gridsmith-draw', draw_sources, dependencies: [lib_dep, pango_dep]),
  dependencies: [lib_dep, pango_dep],
)
