if not get_option('gui')
  subdir_done()
endif

foreach tool : ['Xvfb', 'xauth', 'openbox', 'dbus-daemon', 'xdotool', 'xclip', 'import']
  if not find_program(tool, required: get_option('test_tools')).found()
    warning('The window tests are left out, because this machine lacks', tool)
    subdir_done()
  endif
endforeach
modules = run_command(system_python, '-c', 'import dbus, pyatspi, Xlib',
  check: get_option('test_tools').enabled(),
)
if modules.returncode() != 0
  warning('The window tests are left out, because this machine lacks the Python modules dbus, pyatspi and Xlib')
  subdir_done()
endif

window_env = test_env
window_env.set('GRIDSMITH', app.full_path())
window_env.set('GRIDSMITH_CLI', cli.full_path())
window_env.set('BUILD_ROOT', meson.project_build_root())
window_env.set('SCREENSHOT_DIR', meson.project_build_root() / 'screenshots')

# Each test_NAME.py runs on a desktop of its own. A new one is noticed when Meson next configures.
found = run_command('find', meson.current_source_dir(), '-maxdepth', '1', '-name', 'test_*.py',
  '-printf', '%f ',
  check: true,
)
foreach file : found.stdout().split()
  test('window-' + file.substring(5, -3).replace('_', '-'), with_desktop,
    args: [system_python.full_path(), unittest_args, files(file)],
    depends: products,
    env: window_env,
    suite: 'window',
    protocol: 'tap',
    timeout: 300,
    priority: 10,
  )
endforeach
