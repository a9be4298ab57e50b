what_if_timer = executable('bench-what-if', 'time-what-if.c', dependencies: support_dep)
benchmark('suite', find_program('run'), args: [what_if_timer], suite: 'what-if', timeout: 0)
