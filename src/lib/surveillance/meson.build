lib_sources += files(
  'layout.c',
  'rules.c',
  'solver.c',
)
