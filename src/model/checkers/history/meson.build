model_sources += files(
  'history-sync.c',
  'history.c',
  'totals.c',
)
