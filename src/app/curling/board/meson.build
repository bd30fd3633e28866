app_sources += files(
  'board-painter.c',
  'board-view.c',
  'throw-strip.c',
)
