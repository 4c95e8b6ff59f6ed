solver_sources = files(
  'kernel.c',
  'solver.c',
  'stepper.c',
  'verdict.c',
)
