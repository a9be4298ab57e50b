# tests/fuzz/run builds the fuzzers. Every build replays their seeds and past findings.
foreach target : ['text', 'document', 'zip']
  sources = files(target + '.c', 'fuzz.c')
  if '-fsanitize=fuzzer-no-link' in get_option('c_args')
    executable('fuzz-' + target, sources, dependencies: support_dep, link_args: '-fsanitize=fuzzer')
  endif
  test(target, executable('replay-' + target, sources, 'replay.c', dependencies: support_dep),
    args: meson.current_source_dir() / 'inputs' / target,
    suite: 'fuzz',
    env: test_env,
    protocol: 'tap',
  )
endforeach
