app_sources += files(
  'operation-bar.c',
  'prompts.c',
  'speech.c',
  'toasts.c',
)
