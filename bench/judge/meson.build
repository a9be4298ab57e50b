bench_judge = executable('bench-judge', 'bench-judge.c', dependencies: lib_dep)
judge_sample = meson.project_source_root() / 'tests/judge/programs/surveillance.c'

foreach name : ['rate', 'rare-fault', 'answers']
  benchmark(name, bench_judge, args: [name, judge_sample], suite: 'judge', timeout: 300)
endforeach

foreach name : ['students', 'seeds', 'languages']
  benchmark(name, find_program('examples'), args: [cli, name], suite: 'judge', timeout: 600)
endforeach
