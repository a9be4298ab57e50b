benchmark('reasoning',
  executable('bench-reasoning', 'bench-reasoning.c', dependencies: support_dep),
  suite: 'reasoning',
  timeout: 300,
)
