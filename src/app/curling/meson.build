app_sources += files(
  'board-painter.c',
  'board-view.c',
  'export.c',
  'library-dialog.c',
  'library.c',
  'page.c',
  'play-board.c',
  'play-heading.c',
  'play-view.c',
  'print.c',
  'welcome.c',
)
