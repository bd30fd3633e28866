model_sources += files(
  'gallery.c',
  'proposal.c',
)
