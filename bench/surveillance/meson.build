benchmark('latency',
  executable('bench-surveillance-latency', 'latency.c', dependencies: [support_dep, surveillance_test_dep]),
  suite: 'surveillance',
  timeout: 300,
)
