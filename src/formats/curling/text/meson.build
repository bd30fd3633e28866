formats_sources += files(
  'cells.c',
  'grid-reader.c',
  'judge-lines.c',
  'judge-reader.c',
  'lines.c',
  'text-writer.c',
  'unwrap.c',
)
