model_sources += files(
  'export-output.c',
  'export.c',
)
