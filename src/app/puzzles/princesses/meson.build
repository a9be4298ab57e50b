app_sources += files(
  'gallery.c',
  'group-browser.c',
  'group-panel.c',
  'view.c',
)
app_templates += [
  'puzzles/princesses/gallery.ui',
  'puzzles/princesses/group-panel.ui',
]
