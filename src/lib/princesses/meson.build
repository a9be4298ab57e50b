lib_sources += files(
  'attempt.c',
  'groups.c',
  'heat.c',
  'rules.c',
  'solver.c',
  'walk.c',
)
