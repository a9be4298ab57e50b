if not get_option('gui') or not is_variable('app')
  subdir_done()
endif

window_env = test_env
window_env.set('GRIDSMITH', app.full_path())
window_env.set('GRIDSMITH_CLI', cli.full_path())
window_env.set('SCREENSHOT_DIR', meson.project_build_root() / 'screenshots')

# Each test_NAME.py runs on a desktop of its own. A new one is noticed when Meson next configures.
found = run_command('find', meson.current_source_dir(), '-maxdepth', '1', '-name', 'test_*.py',
  '-printf', '%f ',
  check: true,
)
foreach file : found.stdout().split()
  test('window-' + file.substring(5, -3).replace('_', '-'), with_desktop,
    args: [system_python.full_path(), unittest_args, files(file)],
    env: window_env,
    suite: 'window',
    protocol: 'tap',
    timeout: 300,
    priority: 10,
  )
endforeach
