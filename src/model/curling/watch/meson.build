model_sources += files(
  'algorithm.c',
  'position-counts.c',
  'watch-words.c',
  'watch.c',
)
