model_sources += files(
  'exercises.c',
  'mistakes.c',
  'solved.c',
)
