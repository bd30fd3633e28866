app_sources += files(
  'panel.c',
  'review-panel.c',
  'turn-list.c',
)
