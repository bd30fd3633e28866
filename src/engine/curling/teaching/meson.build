engine_sources += files(
  'cause.c',
  'course.c',
  'diagnosis.c',
  'mistake.c',
  'shrink.c',
  'suite.c',
  'textbook.c',
  'trace.c',
  'wrong-rules.c',
  'wrong-search.c',
)
