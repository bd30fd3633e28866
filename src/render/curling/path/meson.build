render_sources += files(
  'lanes.c',
  'layout.c',
  'route.c',
  'split.c',
)
