# Benchmarks use the library as it is installed. `./dev bench` runs every bench-* program here.
bench_dep = declare_dependency(
  link_with: static_library('bench', 'bench.c', dependencies: mazeclue_dep),
  include_directories: private_includes, # for the random generator only
  dependencies: mazeclue_dep,
)

benchmarks = {
  'maze-step': files('maze_step.c'),
}

foreach name, sources : benchmarks
  benchmark(name, executable('bench-' + name, sources, dependencies: bench_dep), timeout: 0)
endforeach
