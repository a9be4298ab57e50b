lib_sources += files('problem.c')
lib_sources += gnome.compile_resources('princesses-templates', 'templates.gresource.xml',
  c_name: 'gs_princesses_templates',
)
