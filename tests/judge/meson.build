unit_tests = ['mistakes', 'generate', 'trial', 'languages', 'audit', 'test-set']
unit_test_sources = files('fixtures.c')
program_names = ['surveillance', 'princesses']
if platform == 'unix'
  unit_tests += ['runner', 'containment']
  program_names += ['unruly', 'intruder']
endif

# The programs under test are a student's, so they are built as a judge would build them.
judge_programs = []
foreach name : program_names
  judge_programs += executable(name, 'programs' / name + '.c',
    override_options: ['b_sanitize=none', 'b_coverage=false', 'optimization=2'],
  )
endforeach

judge_env = test_env
judge_env.set('GRIDSMITH_CLI', cli.full_path())
test('commands', system_python,
  args: [unittest_args, files('test_commands.py')],
  depends: [cli, judge_programs],
  env: judge_env,
  suite: 'judge',
  protocol: 'tap',
  timeout: 120,
)
