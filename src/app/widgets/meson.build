app_sources += files(
  'actions.c',
  'board-picture.c',
  'chooser.c',
  'controls.c',
  'helpers.c',
  'lazy-list.c',
  'notices.c',
  'wrapping.c',
)
app_templates += [
  'widgets/notice-bar.ui',
  'widgets/refusal-dialog.ui',
]
