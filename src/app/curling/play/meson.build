app_sources += files(
  'play-board.c',
  'play-heading.c',
  'play-view.c',
  'play-voice.c',
)
