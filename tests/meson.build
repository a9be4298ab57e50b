test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(
    meson.current_source_dir() / 'leaks.supp',
  ),
})

# The window tests' modules come with the system's Python, which need not be the first on PATH.
system_python = find_program('/usr/bin/python3', 'python3')
# Follow these with a file of unittest tests to run it with protocol: 'tap'.
unittest_args = ['-B', files('support/unittest_tap.py')]

# What must be built before a test can run the programs, or install them.
products = [programs, public_lib, desktop_files]

subdir('support')

# These mostly wait, so they start first instead of running on alone at the end.
slow_tests = ['trial']

# A folder lists in unit_tests each NAME for which it has a GLib test program, test-NAME.c, and in
# the other two what all of those need. It may declare further tests of its own.
foreach area : [
  'model',
  'solve',
  'surveillance',
  'princesses',
  'reason',
  'trace',
  'formats',
  'fuzz',
  'export',
  'draw',
  'page',
  'judge',
  'public',
  'session',
  'cli',
  'window',
  'project',
]
  unit_tests = []
  unit_test_sources = []
  unit_test_deps = []
  subdir(area)
  foreach name : unit_tests
    program = executable('test-@0@-@1@'.format(area, name), area / 'test-' + name + '.c',
      unit_test_sources,
      dependencies: [support_dep, unit_test_deps],
    )
    test(name, program,
      suite: area,
      env: test_env,
      protocol: 'tap',
      timeout: 180,
      priority: name in slow_tests ? 20 : 0,
    )
  endforeach
endforeach
