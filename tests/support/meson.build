support_include = include_directories('..')

tsan_dep = declare_dependency()
if get_option('b_sanitize') == 'thread'
  wrapped = [
    'g_atomic_rc_box_release',
    'g_atomic_rc_box_release_full',
    'g_mutex_lock',
    'g_mutex_unlock',
    'g_task_new',
    'g_task_run_in_thread',
  ]
  tsan_dep = declare_dependency(
    sources: files('tsan.c'),
    link_args: '-Wl,--wrap=' + ',--wrap='.join(wrapped),
  )
  test_env.set('TSAN_OPTIONS',
    'halt_on_error=1:suppressions="@0@"'.format(meson.project_source_root() / 'tests/races.supp'),
  )
endif

support_dep = declare_dependency(
  link_with: static_library('test-support', 'boards.c', 'scratch.c',
    include_directories: support_include,
    dependencies: lib_dep,
  ),
  include_directories: support_include,
  dependencies: [lib_dep, tsan_dep],
)
