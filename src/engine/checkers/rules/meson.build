engine_sources += files(
  'moves.c',
  'notation.c',
  'path.c',
  'position.c',
  'result.c',
  'steps.c',
  'variant.c',
)
