app_sources += files(
  'camera-list.c',
  'camera-panel.c',
  'view.c',
)
app_templates += [
  'puzzles/surveillance/camera-list.ui',
]
