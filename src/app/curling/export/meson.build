app_sources += files(
  'copy-picture.c',
  'export-dialog.c',
  'print.c',
)
