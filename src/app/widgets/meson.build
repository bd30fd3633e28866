app_sources += files(
  'commands.c',
  'dialog.c',
  'focus.c',
  'fold-bin.c',
  'lazy-menu.c',
  'page.c',
  'pane.c',
  'predicates.c',
)
