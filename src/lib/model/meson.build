lib_sources += files(
  'board.c',
  'document.c',
  'puzzle.c',
  'reshape.c',
)
