lib_sources += files(
  'budget.c',
  'count.c',
  'error.c',
  'install.c',
  'out-of-memory.c',
  'parallel.c',
  'resource.c',
)
