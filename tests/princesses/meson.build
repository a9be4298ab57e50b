unit_tests = ['brute-force']
unit_test_sources = files('oracle.c')
