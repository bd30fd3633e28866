app_sources += files(
  'compat-files.c',
  'compat-speech.c',
  'compat.c',
  'desktop.c',
  'keys.c',
)
