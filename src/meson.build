config = configuration_data()
config.set_quoted('GS_APP_ID', app_id)
config.set_quoted('GS_VERSION', meson.project_version())
config.set_quoted('GS_PREFIX', get_option('prefix'))
config.set_quoted('GS_DATA_SUBDIR', get_option('datadir'))
config.set_quoted('GS_LOCALE_SUBDIR', get_option('localedir'))
config.set_quoted('GS_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
configure_file(output: 'config.h', configuration: config)

listed = []
foreach puzzle : puzzles
  listed += 'X (@0@, @1@)'.format(puzzle, puzzle.to_upper())
endforeach
configure_file(output: 'puzzle-list.h', configuration: {'GS_FOR_EACH_PUZZLE(X)': ' '.join(listed)})

src_include = include_directories('.')

subdir('lib')
subdir('lib/public')
subdir('draw')
subdir('cli')
if get_option('gui')
  subdir('app')
endif
