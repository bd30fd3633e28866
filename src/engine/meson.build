engine_sources = files('random.c')
subdir('curling')
subdir('checkers')

engine_deps = [dependency('threads'), cc.find_library('m', required: false)]
engine_dep = declare_dependency(
  link_with: static_library(
    'engine',
    engine_sources,
    dependencies: engine_deps,
    include_directories: src_include,
  ),
  dependencies: engine_deps,
  include_directories: src_include,
)
