draw_sources += files(
  'booklet.c',
  'handout.c',
  'overlay.c',
  'page.c',
  'painter.c',
  'steps.c',
  'trace.c',
)
draw_sources += gnome.compile_resources('princesses-page-resources', 'page.gresource.xml',
  c_name: 'gs_princesses_page',
)
