app_sources += files(
  'actions.c',
  'announcer.c',
  'layout.c',
  'page.c',
  'picture.c',
)

subdir('board')
subdir('dialogs')
subdir('panel')
