model_sources += files(
  'play-game.c',
  'play-message.c',
  'play-motion.c',
  'play-records.c',
  'play-speech.c',
  'spoilers.c',
)
