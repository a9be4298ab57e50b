lib_sources += files(
  'file-set.c',
  'folder.c',
  'format.c',
  'fps.c',
  'job.c',
  'licence.c',
  'pack.c',
  'package.c',
  'problem.c',
  'quote.c',
  'statement.c',
  'test-data.c',
)
