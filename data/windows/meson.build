# The icon, the version and the manifest that Windows reads from each program.
icon_images = []
foreach size : ['16', '24', '32', '48', '64', '256']
  icon_images += custom_target(
    input: '..' / 'icons' / 'scalable' / 'apps' / app_id + '.svg',
    output: 'icon-@0@.png'.format(size),
    command: [find_program('rsvg-convert'), '--width', size, '--output', '@OUTPUT@', '@INPUT@'],
  )
endforeach
icon = custom_target(
  input: icon_images,
  output: 'gridsmith.ico',
  command: [find_program('icotool'), '--create', '--output', '@OUTPUT@', '@INPUT@'],
)

descriptions = {'gridsmith': 'Gridsmith', 'gridsmith-cli': 'Gridsmith command line'}
foreach name, description : descriptions
  script = configure_file(
    input: 'program.rc.in',
    output: name + '.rc',
    configuration: {
      'name': name,
      'description': description,
      'version': meson.project_version(),
      'version_numbers': meson.project_version().replace('.', ','),
    },
  )
  program_resources += {
    name: import('windows').compile_resources(script,
      depends: icon,
      depend_files: 'program.manifest',
      include_directories: include_directories('.'),
    ),
  }
endforeach
