engine_sources += files(
  'moves.c',
  'notation.c',
  'player.c',
  'position.c',
  'result.c',
  'simple.c',
  'steps.c',
)
