lib_sources += files(
  'file-set.c',
  'folder.c',
  'icpc-princesses.c',
  'icpc-surveillance.c',
  'icpc.c',
  'job.c',
  'pack.c',
  'quote.c',
)

# The linker keeps this out of a static library unless code calls its get_resource(), as icpc.c does.
lib_sources += gnome.compile_resources('pack-templates', 'templates/templates.gresource.xml',
  source_dir: 'templates',
  c_name: 'gs_pack_templates',
)
