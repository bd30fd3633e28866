model_sources += files(
  'closing.c',
  'opening.c',
  'resume.c',
  'workspace.c',
)
