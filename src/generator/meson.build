generator_sources = files(
  'dig.c',
  'generator.c',
  'symmetry.c',
)
