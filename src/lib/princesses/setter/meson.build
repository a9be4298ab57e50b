lib_sources += files(
  'board-search.c',
  'make-puzzle.c',
  'mistakes.c',
  'sets.c',
  'setter.c',
)
