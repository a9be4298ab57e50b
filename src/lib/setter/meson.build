lib_sources += files(
  'board-search.c',
  'generate.c',
  'mistake.c',
  'setter.c',
  'test-set.c',
)
