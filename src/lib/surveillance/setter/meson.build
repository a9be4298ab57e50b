lib_sources += files(
  'anneal.c',
  'board-search.c',
  'exhaustive.c',
  'make-puzzle.c',
  'mistakes.c',
  'plan.c',
  'planted.c',
  'setter.c',
  'test-set.c',
)
