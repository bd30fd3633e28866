app_sources += files(
  'exercise-dialog.c',
  'history-dialog.c',
  'lesson-dialog.c',
  'new-game-dialog.c',
  'rules.c',
)
