explain_sources = files(
  'language.c',
  'level-text.c',
  'names.c',
  'verdict-text.c',
)
