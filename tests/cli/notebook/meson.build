cli_tests += files(
  'test_notebook_commands.py',
  'test_notebook_edits.py',
  'test_notebook_estimates.py',
  'test_notebook_output.py',
  'test_notebook_saving.py',
  'test_notebook_session.py',
  'test_notebook_terminal.py',
)
