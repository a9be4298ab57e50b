draw_dep = declare_dependency(dependencies: [lib_dep, pango_dep])
