lib_sources += files(
  'budget.c',
  'count.c',
  'error.c',
  'install.c',
  'language.c',
  'parallel.c',
)
