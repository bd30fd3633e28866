unit_tests += {
  'formats/curling/reader': [files('test-reader.c'), formats_dep],
  'formats/curling/writer': [files('test-writer.c'), formats_dep],
}
