model_sources += files(
  'playback.c',
  'scene.c',
)
