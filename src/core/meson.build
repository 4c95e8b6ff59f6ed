core_sources = files(
  'bars.c',
  'candidates.c',
  'cells.c',
  'grid.c',
  'houses.c',
  'memory.c',
  'position.c',
  'random.c',
)
