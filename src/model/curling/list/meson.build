model_sources += files(
  'list.c',
  'paste.c',
  'sorting.c',
)
