formats_sources = files(
  'argument.c',
  'cell-token.c',
  'hodoku.c',
  'lines.c',
  'puzzle.c',
  'reader.c',
  'save.c',
  'writer.c',
)
