formats_sources += files(
  'autosave.c',
  'game-json.c',
  'record-cache.c',
  'record-folder.c',
  'record-json.c',
  'record-packed.c',
)
