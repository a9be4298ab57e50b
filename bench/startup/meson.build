x11_dep = dependency('x11', required: false, include_type: 'system')
if not get_option('gui') or not x11_dep.found()
  subdir_done()
endif

benchmark('startup', with_desktop,
  args: [
    executable('first-frame', 'first-frame.c', dependencies: [gio_dep, x11_dep]),
    executable('minimal', 'minimal.c', dependencies: adwaita_dep),
    app,
    files('../../data/examples/meet-the-cameras.gridsmith'),
    files('../../data/examples/floor-plan.gridsmith'),
  ],
  depends: programs,
  timeout: 120,
)
