engine_sources += files(
  'analysis.c',
  'difficulty.c',
  'ideas.c',
  'maze.c',
  'survey.c',
  'trail.c',
)
