engine_sources += files(
  'moves.c',
  'notation.c',
  'position.c',
  'result.c',
  'route.c',
  'steps.c',
  'variant.c',
)
