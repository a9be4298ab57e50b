lib_sources += files(
  'attempt.c',
  'groups.c',
  'heat.c',
  'method.c',
  'rules.c',
  'solver.c',
)
subdir('common')
subdir('kernels')
subdir('shapes')
subdir('sweep')
