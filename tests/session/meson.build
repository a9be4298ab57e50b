if get_option('gui')
  unit_tests = ['files', 'game', 'workspace']
  unit_test_sources = files('fixture.c')
  unit_test_deps = [session_dep, declare_dependency(include_directories: include_directories('..'))]
endif
