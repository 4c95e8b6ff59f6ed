explain_sources = files(
  'language.c',
  'verdict-text.c',
)
