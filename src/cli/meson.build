cli_sources = files(
  'batch.c',
  'check.c',
  'console.c',
  'count.c',
  'generate.c',
  'inputs.c',
  'main.c',
  'options.c',
  'rate.c',
  'solve.c',
)
