unit_tests = ['explain-cameras', 'hint-cameras', 'make-cameras', 'unique-cameras']
unit_test_sources = files('layouts.c')
unit_test_deps = surveillance_test_dep
