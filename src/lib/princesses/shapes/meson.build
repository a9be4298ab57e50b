lib_sources += files(
  'covering.c',
  'diagram.c',
  'evaluate.c',
  'list.c',
  'method.c',
  'polyominoes.c',
  'ripple.c',
  'schedule.c',
  'slices.c',
)
