lib_sources += files(
  'solution.c',
  'solver.c',
)
