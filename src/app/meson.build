app_sources = []
app_templates = [] # by their paths from this folder, which are also their resource paths
subdir('session')
subdir('widgets')
subdir('views')
foreach puzzle : puzzles
  subdir('puzzles' / puzzle)
endforeach
subdir('dialogs')
subdir('shell')

resource_list = configure_file(
  input: 'gridsmith.gresource.xml.in',
  output: 'gridsmith.gresource.xml',
  configuration: {'TEMPLATES': '<file>' + '</file><file>'.join(app_templates) + '</file>'},
)
app_resources = gnome.compile_resources('resources', resource_list,
  source_dir: [meson.current_source_dir(), meson.project_source_root() / 'data'],
  c_name: 'gs',
)

# All but main(), so that the benchmark can open a real window too.
app_deps = [session_dep, gtk_dep, adwaita_dep]
app_dep = declare_dependency(
  link_whole: static_library('gridsmith-app', app_sources, app_resources, dependencies: app_deps),
  dependencies: app_deps,
)

app = executable('gridsmith', 'main.c', program_resources.get('gridsmith', []),
  dependencies: app_dep,
  win_subsystem: 'windows',
  install: true,
)
