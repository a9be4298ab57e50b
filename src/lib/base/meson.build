lib_sources += files(
  'budget.c',
  'count.c',
  'error.c',
  'language.c',
  'parallel.c',
)
