cli_env = test_env
cli_env.set('GRIDSMITH_CLI', cli.full_path())
cli_env.set('SOURCE_ROOT', meson.project_source_root())

foreach name : ['commands', 'docs', 'files', 'reasoning', 'trace']
  test(name, system_python,
    args: [unittest_args, files('test_@0@.py'.format(name))],
    depends: cli,
    env: cli_env,
    suite: 'cli',
    protocol: 'tap',
    timeout: 120,
  )
endforeach
