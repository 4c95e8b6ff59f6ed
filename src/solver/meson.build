solver_sources = files(
  'solver.c',
  'verdict.c',
)
