draw_sources += files(
  'booklet.c',
  'display-list.c',
  'instructions.c',
  'key.c',
  'paper.c',
  'parts.c',
  'questions.c',
)
