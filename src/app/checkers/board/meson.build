app_sources += files(
  'board-view.c',
  'canvas.c',
  'line-bar.c',
  'motion.c',
)
