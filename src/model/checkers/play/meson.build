model_sources += files(
  'finisher.c',
  'hand.c',
  'match.c',
  'plan.c',
  'refusals.c',
)
