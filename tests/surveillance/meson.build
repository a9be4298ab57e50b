unit_tests = ['solver']
unit_test_sources = files('brute-force.c')
