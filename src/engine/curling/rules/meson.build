engine_sources += files(
  'board.c',
  'edit.c',
  'symmetry.c',
  'throw.c',
)
