model_sources += files(
  'document.c',
  'entry.c',
  'place-keeper.c',
  'place.c',
  'read-job.c',
  'recovery.c',
  'starter.c',
  'undo.c',
  'verdict-queue.c',
)
