render_sources = files()
subdir('curling')
subdir('checkers')

render_deps = [formats_dep, dependency('cairo'), dependency('pangocairo')]
render_dep = declare_dependency(
  link_with: static_library(
    'render',
    render_sources,
    dependencies: render_deps,
    include_directories: src_include,
  ),
  dependencies: render_deps,
  include_directories: src_include,
)
