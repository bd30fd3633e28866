render_sources += files(
  'aim.c',
  'booklet.c',
  'card.c',
  'design-marks.c',
  'insight.c',
  'path.c',
  'picture.c',
  'pieces.c',
  'preview.c',
)
subdir('path')
subdir('watch')
