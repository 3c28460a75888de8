if yaml_dep.found()
  lib_sources += files('clue.c', 'clue_game.c', 'diagnostic.c', 'document.c', 'grade.c')
  lib_sources += files('maze.c', 'notebook.c')
  lib_deps += yaml_dep
else
  lib_sources += files('unsupported.c')
endif
