unit_tests = ['jobs']
unit_test_deps = [draw_dep]

# These read what the command line wrote with other people's readers, and compile what it bundles.
export_env = test_env
export_env.set('GRIDSMITH_CLI', cli.full_path())
foreach name : ['handouts', 'icpc', 'packs', 'pictures', 'problems']
  test(name, system_python,
    args: [unittest_args, files('test_@0@.py'.format(name))],
    depends: programs,
    env: export_env,
    suite: 'export',
    protocol: 'tap',
    timeout: 120,
  )
endforeach
