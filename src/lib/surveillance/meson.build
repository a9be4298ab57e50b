lib_sources += files(
  'attempt.c',
  'layout.c',
  'rules.c',
  'solver.c',
)
