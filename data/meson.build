data_dir = get_option('datadir')
schema_dir = data_dir / 'glib-2.0' / 'schemas'

examples = files(
  'examples/floor-plan.gridsmith',
  'examples/lecture-halls.gridsmith',
  'examples/meet-the-cameras.gridsmith',
  'examples/meet-the-groups.gridsmith',
  'examples/tricky-offices.gridsmith',
)
install_data(examples, install_dir: data_dir / meson.project_name() / 'examples')

completion_dir = data_dir / 'bash-completion' / 'completions'
install_data('gridsmith-cli.bash', rename: 'gridsmith-cli', install_dir: completion_dir)
install_man('man/gridsmith-cli.1')

program_resources = {}
if platform == 'windows'
  subdir('windows')
endif

desktop_files = []
if not get_option('gui')
  subdir_done()
endif

install_man('man/gridsmith.1')
install_subdir('icons', strip_directory: true, install_dir: data_dir / 'icons' / 'hicolor')

schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
install_data(app_id + '.gschema.xml', install_dir: schema_dir)

# The whole path, because the prefix need not be on the desktop's PATH.
program = get_option('prefix') / get_option('bindir') / meson.project_name()
desktop_entry = configure_file(
  input: app_id + '.desktop.in',
  output: '@PLAINNAME@',
  configuration: {
    'app_id': app_id,
    'program': program.contains(' ') ? '"@0@"'.format(program) : program,
  },
)

po_dir = meson.project_source_root() / 'po'
desktop_files += i18n.merge_file(input: desktop_entry, output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: data_dir / 'applications',
)
desktop_files += i18n.merge_file(input: app_id + '.metainfo.xml.in', output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: data_dir / 'metainfo',
)
desktop_files += i18n.merge_file(input: app_id + '.mime.xml.in', output: app_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: data_dir / 'mime' / 'packages',
)

# The editor needs its compiled schema; the other caches only serve a desktop that may not be there.
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache',
    required: false,
  ).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
