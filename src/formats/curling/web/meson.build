formats_sources += files(
  'web-page.c',
  'web-words.c',
)
