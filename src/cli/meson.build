cli_sources = files(
  'cli.c',
  'convert.c',
  'groups.c',
  'input.c',
  'main.c',
  'solve.c',
  'validate.c',
)

cli = executable('gridsmith-cli', cli_sources,
  dependencies: [lib_dep],
  install: true,
)
