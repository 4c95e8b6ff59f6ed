core_sources = files(
  'candidates.c',
  'cells.c',
  'grid.c',
  'houses.c',
  'memory.c',
  'position.c',
  'random.c',
)
