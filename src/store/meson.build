store_sources = files(
  'catalogue.c',
  'collection.c',
  'intake.c',
  'results.c',
  'shelf.c',
  'statistics.c',
  'store.c',
)
