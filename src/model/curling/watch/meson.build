model_sources += files(
  'algorithm.c',
  'comparison.c',
  'watch-words.c',
  'watch.c',
)
