model_sources += files(
  'ending.c',
  'explanation.c',
  'reasons.c',
  'review.c',
)
