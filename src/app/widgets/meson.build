app_sources += files(
  'chooser.c',
  'controls.c',
  'errand.c',
  'helpers.c',
  'lazy-list.c',
  'notices.c',
  'wrapping.c',
)
app_templates += [
  'widgets/notice-bar.ui',
]
