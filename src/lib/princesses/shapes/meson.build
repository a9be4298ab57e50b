lib_sources += files(
  'covering.c',
  'diagram.c',
  'evaluate.c',
  'incremental-heat.c',
  'list.c',
  'method.c',
  'polyominoes.c',
  'schedule.c',
  'slices.c',
)
