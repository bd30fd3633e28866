engine_sources += files(
  'beam.c',
  'parallel.c',
  'position.c',
  'problem.c',
  'reach.c',
  'sketch.c',
  'solver.c',
  'table.c',
)

engine_vector_sources += files('bounds.c', 'forecast.c', 'precedents.c', 'search.c')
