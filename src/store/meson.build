store_sources = files(
  'shelf.c',
  'store.c',
)
