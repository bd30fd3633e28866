app_sources += files(
  'full-screen.c',
  'watch-algorithm.c',
  'watch-board.c',
  'watch-dialog.c',
  'watch-methods.c',
  'watch-positions.c',
  'watch-tree.c',
)
