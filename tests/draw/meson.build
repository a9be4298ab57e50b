unit_tests = ['outline', 'painter']
unit_test_deps = [draw_dep]
