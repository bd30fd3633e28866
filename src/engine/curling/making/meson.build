engine_sources += files(
  'candidate.c',
  'climb.c',
  'ends.c',
  'freedom.c',
  'generator.c',
  'graded.c',
  'grow.c',
  'refine.c',
  'retouch.c',
  'suggest.c',
  'tidy.c',
)
