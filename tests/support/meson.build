support_include = include_directories('..')
support_dep = declare_dependency(
  link_with: static_library('test-support', 'boards.c',
    include_directories: support_include,
    dependencies: lib_dep,
  ),
  include_directories: support_include,
  dependencies: lib_dep,
)
