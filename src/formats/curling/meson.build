formats_sources += files(
  'collection-json.c',
  'design-json.c',
  'draft.c',
  'reader.c',
  'reading.c',
  'records.c',
)

subdir('text')
subdir('web')
