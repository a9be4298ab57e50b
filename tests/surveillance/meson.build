unit_tests = [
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
unit_test_deps = declare_dependency(
  link_with: static_library('test-surveillance', 'brute-force.c', 'trial.c',
    dependencies: support_dep,
  ),
)
