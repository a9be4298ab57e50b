foreach tool : ['chromium', 'chromedriver']
  if not find_program(tool, required: get_option('test_tools')).found()
    warning('The web page\'s tests are left out, because this is missing:', tool)
    subdir_done()
  endif
endforeach
modules = run_command(system_python, '-c', 'import selenium',
  check: get_option('test_tools').enabled(),
)
if modules.returncode() != 0
  warning('The web page\'s tests are left out, because the Python module selenium is missing')
  subdir_done()
endif

page_env = export_env
page_env.set('PYTHONPATH', meson.project_source_root() / 'tests' / 'export')
test('playing', system_python,
  args: [unittest_args, files('test_playing.py')],
  depends: programs,
  env: page_env,
  suite: 'page',
  protocol: 'tap',
  priority: 20,
  timeout: 240,
)
