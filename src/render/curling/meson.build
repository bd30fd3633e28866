render_sources += files(
  'booklet.c',
  'card.c',
  'insight.c',
  'path-layout.c',
  'path.c',
  'picture.c',
  'pieces.c',
)
