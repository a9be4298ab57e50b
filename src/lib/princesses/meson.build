lib_sources += files(
  'attempt.c',
  'groups.c',
  'heat.c',
  'json.c',
  'method.c',
  'puzzle.c',
  'solver.c',
)
subdir('common')
subdir('kernels')
subdir('setter')
subdir('shapes')
subdir('sweep')
