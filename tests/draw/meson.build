unit_tests = ['outline', 'painter', 'text']
unit_test_deps = [draw_dep]
