generator_sources = files(
  'dig.c',
  'disguise.c',
  'exercise.c',
  'generator.c',
  'prefilter.c',
  'stock.c',
  'symmetry.c',
)
