lib_sources += files(
  'board-search.c',
  'mistakes.c',
  'setter.c',
  'test-set.c',
)
