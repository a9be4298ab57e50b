project('gridsmith', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'app.gridsmith.Gridsmith'

# Each has a folder of its name in src/lib, src/draw and src/app/puzzles. The installed library
# numbers them in this order, so a new one goes last.
puzzles = ['surveillance', 'princesses']

# The oldest supported versions. The macros derived from them make a newer call a warning and
# silence later deprecations, so one source tree builds on old and new systems.
oldest = {'GLIB': '2.74', 'GDK': '4.8', 'ADW': '1.2'}
foreach library, version : oldest
  macro = '@0@_VERSION_@1@'.format(library, version.underscorify())
  add_project_arguments(
    '-D@0@_VERSION_MIN_REQUIRED=@1@'.format(library, macro),
    '-D@0@_VERSION_MAX_ALLOWED=@1@'.format(library, macro),
    language: 'c',
  )
endforeach

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Gridsmith"',
  '-DGETTEXT_PACKAGE="@0@"'.format(meson.project_name()),
  '-Wno-unused-parameter',
  '-Wmissing-prototypes',
  '-Wshadow',
  language: 'c',
)

cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

platform = host_machine.system() == 'windows' ? 'windows' : 'unix'

gio_dep = dependency('gio-@0@-2.0'.format(platform),
  version: '>=' + oldest['GLIB'],
  include_type: 'system',
)
gmp_dep = dependency('gmp', include_type: 'system')
jansson_dep = dependency('jansson', include_type: 'system')
csv_dep = cc.find_library('csv', has_headers: 'csv.h')
uchardet_dep = dependency('uchardet', include_type: 'system')
archive_dep = dependency('libarchive', include_type: 'system')
pango_dep = dependency('pangocairo', include_type: 'system')
math_dep = cc.find_library('m', required: false)
if get_option('gui')
  gtk_dep = dependency('gtk4', version: '>=' + oldest['GDK'], include_type: 'system')
  adwaita_dep = dependency('libadwaita-1', version: '>=' + oldest['ADW'], include_type: 'system')
endif

with_desktop = find_program('build-aux/with-desktop')

subdir('data')
subdir('po')
subdir('src')

# All that it takes to run Gridsmith from the build folder.
programs = [cli, translations]
if get_option('gui')
  programs += [app, schemas]
endif
alias_target('programs', programs)

if get_option('tests')
  subdir('tests')
endif
if get_option('tests') and platform == 'unix'
  subdir('bench')
endif
