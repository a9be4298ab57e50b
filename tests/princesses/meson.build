unit_tests = ['brute-force', 'edits', 'limits', 'methods', 'published', 'threads']
unit_test_sources = files('oracle.c', 'solving.c')
