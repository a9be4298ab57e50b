cli_sources = files(
  'cli.c',
  'convert.c',
  'export-job.c',
  'groups.c',
  'input.c',
  'main.c',
  'pack.c',
  'solve.c',
  'validate.c',
)

cli = executable('gridsmith-cli', cli_sources,
  dependencies: [draw_dep],
  install: true,
)
