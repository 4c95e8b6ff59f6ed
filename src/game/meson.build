game_sources = files(
  'analysis.c',
  'board.c',
  'coach.c',
  'controls.c',
  'game.c',
  'move.c',
  'record.c',
  'review.c',
)
