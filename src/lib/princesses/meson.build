lib_sources += files(
  'attempt.c',
  'groups.c',
  'guide.c',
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
