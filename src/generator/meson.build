generator_sources = files(
  'dig.c',
  'disguise.c',
  'exercise.c',
  'generator.c',
  'stock.c',
  'symmetry.c',
)
