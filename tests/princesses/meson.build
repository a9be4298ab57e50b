unit_tests = ['brute-force', 'edits', 'limits', 'methods', 'published', 'puzzles', 'reasoning', 'threads']
unit_test_sources = files('joined-sets.c', 'oracle.c', 'solving.c')
