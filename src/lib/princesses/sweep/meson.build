lib_sources += files(
  'explore.c',
  'graph.c',
  'list.c',
  'method.c',
  'order.c',
  'pass.c',
  'residues.c',
  'seating.c',
  'section.c',
  'sections.c',
  'table.c',
)
