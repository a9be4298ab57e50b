# The programs under test are a student's, so they are built as a judge would build them.
judge_programs = []
foreach name : ['surveillance', 'princesses', 'unruly']
  judge_programs += executable(name, 'programs' / name + '.c',
    override_options: ['b_sanitize=none', 'b_coverage=false', 'optimization=2'],
  )
endforeach

unit_tests = ['mistakes', 'generate', 'runner', 'trial', 'languages', 'audit']
unit_test_sources = files('fixtures.c')
