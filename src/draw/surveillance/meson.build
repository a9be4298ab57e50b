draw_sources += files(
  'overlay.c',
  'painter.c',
  'steps.c',
  'trace.c',
)
