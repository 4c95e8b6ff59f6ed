print_sources = files(
  'booklet.c',
  'figure.c',
)
