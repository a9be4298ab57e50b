draw_sources += files('page.c', 'phrases.c')
draw_sources += gnome.compile_resources('page-resources', 'page.gresource.xml', c_name: 'gs_page')
