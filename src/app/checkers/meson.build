app_sources += files(
  'announcer.c',
  'board-input.c',
  'board-paint.c',
  'board-view.c',
  'dialogs.c',
  'files.c',
  'history.c',
  'layout.c',
  'page.c',
  'panel.c',
  'picture.c',
  'review-panel.c',
)
