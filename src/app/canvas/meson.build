app_sources += files(
  'cell-grid.c',
  'layer.c',
  'stroke.c',
  'viewport.c',
)
