formats_sources = files(
  'argument.c',
  'hodoku.c',
  'lines.c',
  'puzzle.c',
  'reader.c',
  'writer.c',
)
