project_tests = ['command_help', 'examples', 'installed', 'scripts']
tools = ['groff', 'nm', 'objdump', 'pkg-config']
if get_option('gui')
  tools += ['appstreamcli', 'desktop-file-validate', 'gio', 'update-mime-database']
endif
foreach tool : tools
  if not find_program(tool, required: get_option('test_tools')).found()
    warning('The tests of the installed files are left out, because this machine lacks', tool)
    project_tests = ['command_help', 'examples', 'scripts']
  endif
endforeach

project_env = test_env
project_env.set('GRIDSMITH_CLI', cli.full_path())
project_env.set('GRIDSMITH', get_option('gui') ? app.full_path() : '')
project_env.set('SOURCE_ROOT', meson.project_source_root())
project_env.set('BUILD_ROOT', meson.project_build_root())
sanitize = get_option('b_sanitize') == 'none' ? [] : ['-fsanitize=' + get_option('b_sanitize')]
project_env.set('CC', ' '.join(cc.cmd_array() + sanitize))

foreach name : project_tests
  test(name.replace('_', '-'), system_python,
    args: [unittest_args, files('test_@0@.py'.format(name))],
    depends: products,
    env: project_env,
    suite: 'project',
    protocol: 'tap',
    timeout: 120,
  )
endforeach
