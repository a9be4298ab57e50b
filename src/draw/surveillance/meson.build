draw_sources += files(
  'painter.c',
)
