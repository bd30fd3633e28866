render_sources = files('confetti.c', 'draw.c', 'output.c', 'rink.c', 'text.c', 'theme.c')
subdir('curling')
subdir('checkers')

render_deps = [
  formats_dep,
  dependency('cairo'),
  dependency('pangocairo'),
  cc.find_library('m', required: false),
]
render_dep = declare_dependency(
  link_with: static_library(
    'render',
    render_sources,
    c_pch: '../precompiled/libraries.h',
    dependencies: render_deps,
    include_directories: src_include,
    override_options: hot_options,
  ),
  dependencies: render_deps,
  include_directories: src_include,
)
