# `./dev fuzz` links these with libFuzzer. Other builds only compile them, so that they are linted.
fuzzing = ' '.join(get_option('c_args')).contains('-fsanitize=fuzzer-no-link')

foreach name : ['board', 'bot', 'cases', 'import', 'log', 'maze', 'record', 'state']
  build_target(
    'fuzz-' + name,
    name + '.c',
    'fuzz.c',
    target_type: fuzzing ? 'executable' : 'static_library',
    dependencies: mazeclue_dep,
    link_args: fuzzing ? ['-fsanitize=fuzzer'] : [],
  )
endforeach
