model_sources += files(
  'change-words.c',
  'drawing.c',
  'edit-mode.c',
  'editor.c',
  'enums.c',
  'insight.c',
  'solution.c',
  'tidying.c',
)
