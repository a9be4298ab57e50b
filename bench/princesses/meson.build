benchmark('latency', executable('bench-princesses-latency', 'latency.c', dependencies: support_dep),
  suite: 'princesses',
  timeout: 0,
)

benchmark('reasoning',
  executable('bench-princesses-reasoning', 'reasoning.c', dependencies: support_dep),
  suite: 'princesses',
  timeout: 0,
)

count_groups = executable('count-groups', 'count-groups.c', override_options: ['optimization=2'])
benchmark('suite', find_program('run'), args: [cli, count_groups], suite: 'princesses', timeout: 0)
