cli_sources = files(
  'batch.c',
  'convert.c',
  'io.c',
  'main.c',
  'options.c',
  'solve.c',
)

cli = executable('cornerstone-cli', cli_sources, dependencies: render_dep, install: true)
