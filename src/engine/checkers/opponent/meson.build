engine_sources += files(
  'foregone.c',
  'level.c',
  'plain.c',
  'player.c',
  'simple.c',
)
