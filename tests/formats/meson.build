unit_tests = ['bundle', 'document', 'output', 'table-properties', 'text', 'text-properties']
unit_test_sources = files('reading.c', 'writing.c')
if platform == 'unix'
  unit_tests += 'output-unix'
endif
