draw_sources += files(
  'overlay.c',
  'painter.c',
  'trace.c',
)
