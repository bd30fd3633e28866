app_sources += files(
  'library-dialog.c',
  'pick-card.c',
  'shelf-view.c',
)
