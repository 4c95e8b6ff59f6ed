solver_sources = files(
  'solver.c',
  'stepper.c',
  'verdict.c',
)
