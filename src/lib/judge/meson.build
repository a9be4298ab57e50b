lib_sources += files(
  'advice.c',
  'audit.c',
  'build.c',
  'csharp.c',
  'diagnose.c',
  'java.c',
  'languages.c',
  'outcome.c',
  'program.c',
  'report.c',
  'runner.c',
  'scratch.c',
  'search.c',
  'shrink.c',
  'tester.c',
  'trial.c',
)

# Implements process.h, and sets process_deps.
subdir(host_machine.system())
