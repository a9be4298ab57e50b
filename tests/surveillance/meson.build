unit_tests = [
  'baseline',
  'best-layouts',
  'bound',
  'budget',
  'editing',
  'elimination',
  'layout',
  'local-search',
  'model',
  'reductions',
  'solver',
]
if platform == 'unix'
  unit_tests += 'stack'
endif
surveillance_test_dep = declare_dependency(
  link_with: static_library('test-surveillance', 'brute-force.c', 'trial.c',
    dependencies: support_dep,
  ),
)
unit_test_deps = surveillance_test_dep
