model_sources += files(
  'history-sync.c',
  'history.c',
  'strength.c',
  'totals.c',
)
