model_sources += files(
  'good-path.c',
  'idea-words.c',
  'rater.c',
  'searcher.c',
  'verdict.c',
)
