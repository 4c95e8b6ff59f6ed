explain_sources = files(
  'language.c',
  'level-text.c',
  'verdict-text.c',
)
