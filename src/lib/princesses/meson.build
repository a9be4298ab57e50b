lib_sources += files(
  'attempt.c',
  'groups.c',
  'guide.c',
  'heat.c',
  'json.c',
  'method.c',
  'puzzle.c',
  'solver.c',
  'what-if.c',
)
subdir('common')
subdir('kernels')
subdir('problem')
subdir('setter')
subdir('reason')
subdir('shapes')
subdir('sweep')
