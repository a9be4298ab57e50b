lib_sources += files(
  'board-search.c',
  'mistakes.c',
  'sets.c',
  'setter.c',
)
