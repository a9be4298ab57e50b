# Every program under test inherits the supervisor's memory figure, so it gets no instrumentation.
# It is static where it can be, so that a download runs it without the libraries that it brings.
can_link_static = cc.links('int main (void) { return 0; }', args: '-static', name: 'static program')
supervisor = executable('supervisor', 'supervisor.c',
  include_directories: src_include,
  link_args: can_link_static ? ['-static', '-s'] : [],
  override_options: ['b_sanitize=none', 'b_coverage=false', 'debug=false'],
)

lib_sources += files('process.c', 'sandbox.c', 'usage.c')
lib_sources += gnome.compile_resources('supervisor-resource', 'supervisor.gresource.xml',
  c_name: 'gs_supervisor',
  dependencies: custom_target('supervisor-copy',
    input: supervisor,
    output: 'supervisor.bin',
    command: ['cp', '@INPUT@', '@OUTPUT@'],
  ),
)
process_deps = [dependency('libseccomp', include_type: 'system')]
