engine_sources += files(
  'evaluate.c',
  'finish.c',
  'helpers.c',
  'inputs.c',
  'node.c',
  'root.c',
  'search.c',
  'table.c',
  'weights.c',
)

engine_vector_sources += files('network.c')
