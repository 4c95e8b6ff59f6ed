generator_sources = files(
  'dig.c',
  'disguise.c',
  'exercise.c',
  'generator.c',
  'sieve.c',
  'stock.c',
  'symmetry.c',
)
