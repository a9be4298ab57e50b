lib_sources += files(
  'budget.c',
  'count.c',
  'error.c',
  'install.c',
  'language.c',
  'out-of-memory.c',
  'parallel.c',
)
