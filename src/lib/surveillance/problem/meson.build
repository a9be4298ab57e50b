lib_sources += files('problem.c')
lib_sources += gnome.compile_resources('surveillance-templates', 'templates.gresource.xml',
  c_name: 'gs_surveillance_templates',
)
