unit_tests = ['text']
unit_test_sources = files('reading.c')
