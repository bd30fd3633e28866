engine_sources += files(
  'blocks.c',
  'comparison.c',
  'exercise.c',
  'ladders.c',
  'race.c',
  'reason.c',
  'review.c',
)
