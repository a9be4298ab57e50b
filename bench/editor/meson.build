if get_option('gui')
  benchmark('editor', with_desktop,
    args: executable('bench-editor', 'bench-editor.c', dependencies: [app_dep, support_dep]),
    depends: programs,
    timeout: 300,
  )
endif
