store_sources = files(
  'catalogue.c',
  'collection.c',
  'gnome-game.c',
  'intake.c',
  'replace.c',
  'results.c',
  'shelf.c',
  'statistics.c',
  'store.c',
)
