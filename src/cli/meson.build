cli_sources = files(
  'analyze.c',
  'batch.c',
  'convert.c',
  'engine.c',
  'generate.c',
  'io.c',
  'main.c',
  'options.c',
  'pool.c',
  'solve.c',
  'ugi/command.c',
  'ugi/reply.c',
  'ugi/search.c',
  'ugi/worker.c',
)

cli = executable('cornerstone-cli', cli_sources, dependencies: render_dep, install: true)
