draw_sources += files(
  'booklet.c',
  'overlay.c',
  'page.c',
  'painter.c',
  'steps.c',
  'symbols.c',
  'trace.c',
)
draw_sources += gnome.compile_resources('surveillance-page-resources', 'page.gresource.xml',
  c_name: 'gs_surveillance_page',
)
