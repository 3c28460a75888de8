maze_support = files('mazes.c')

unit_suites += {
  'maze-carve-model': files('carve_model_test.c'),
  'maze-corridor': files('corridor_test.c') + maze_support,
  'maze-diagnostics': files('diagnostics_test.c'),
  'maze-files': files('files_test.c') + maze_support,
  'maze-finder': files('finder_test.c') + maze_support,
  'maze-from-data': files('from_data_test.c') + maze_support,
  'maze-game': files('game_test.c') + maze_support,
  'maze-game-model': files('game_model_test.c') + maze_support,
  'maze-generate': files('generate_test.c') + maze_support,
  'maze-import': files('import_test.c'),
  'maze-import-forms': files('import_forms_test.c'),
  'maze-solver': files('solver_test.c') + maze_support,
  'maze-solver-model': files('solver_model.c', 'solver_model_test.c') + maze_support,
  'maze-view': files('view_test.c') + maze_support,
}
