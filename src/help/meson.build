help_sources = files(
  'check.c',
  'hint.c',
  'message.c',
  'reveal.c',
  'session.c',
  'solve.c',
  'walk.c',
)
