app_sources += files(
  'operation-bar.c',
  'prompts.c',
  'toasts.c',
)
