formats_sources += files(
  'cells.c',
  'collection-json.c',
  'collection.c',
  'draft.c',
  'grid-reader.c',
  'judge-lines.c',
  'judge-reader.c',
  'plain-text.c',
  'puzzle.c',
  'reader.c',
  'records.c',
  'text-writer.c',
)
