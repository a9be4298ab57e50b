unit_tests = ['bundle', 'document', 'output', 'text', 'text-properties']
unit_test_sources = files('reading.c', 'scratch.c')
