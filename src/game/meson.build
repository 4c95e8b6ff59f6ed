game_sources = files(
  'analysis.c',
  'board.c',
  'coach.c',
  'controls.c',
  'daily.c',
  'game.c',
  'move.c',
  'practice.c',
  'record.c',
  'review.c',
)
