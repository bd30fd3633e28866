model_sources += files(
  'daily.c',
  'home.c',
  'library.c',
  'new-puzzle.c',
  'onward.c',
  'shelf.c',
)
