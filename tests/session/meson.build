if get_option('gui')
  unit_tests = ['files']
  unit_test_deps = session_dep
endif
