lib_sources += files(
  'board.c',
  'commands.c',
  'document.c',
  'edit.c',
  'editor.c',
  'floating.c',
  'puzzle.c',
  'reshape.c',
  'shapes.c',
  'size.c',
  'symmetry.c',
)
