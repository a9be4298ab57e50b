lib_sources += files(
  'groups.c',
  'heat.c',
  'rules.c',
  'solver.c',
  'walk.c',
)
