model_sources += files(
  'commentary.c',
  'lesson.c',
  'recovery.c',
  'resign.c',
  'session.c',
  'view-state.c',
  'words.c',
)

subdir('exercises')
subdir('history')
subdir('play')
subdir('coach')
