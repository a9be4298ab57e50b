cli_sources = files(
  'audit.c',
  'cli.c',
  'convert.c',
  'explain.c',
  'export-job.c',
  'generate.c',
  'groups.c',
  'input.c',
  'main.c',
  'pack.c',
  'setting.c',
  'solve.c',
  'test.c',
  'trace.c',
  'validate.c',
)

cli = executable('gridsmith-cli', cli_sources, program_resources.get('gridsmith-cli', []),
  dependencies: [draw_dep],
  install: true,
)
