core_sources = files(
  'checkers/game.c',
  'curling/answer.c',
  'curling/collection.c',
  'curling/grade-words.c',
  'curling/puzzle.c',
  'curling/records.c',
  'day.c',
  'sentences.c',
)

core_deps = [engine_dep, dependency('glib-2.0', version: '>= 2.74')]
core_dep = declare_dependency(
  link_with: static_library(
    'core',
    core_sources,
    dependencies: core_deps,
    include_directories: src_include,
  ),
  dependencies: core_deps,
  include_directories: src_include,
)
