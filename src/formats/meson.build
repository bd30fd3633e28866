formats_sources = files(
  'error.c',
  'file-load.c',
  'file-replace.c',
  'file-save.c',
  'i18n.c',
  'json-text.c',
  'json.c',
  'text.c',
)
formats_sources += web_resources
subdir('curling')
subdir('checkers')

formats_deps = [core_dep, dependency('gio-unix-2.0', version: '>= 2.74'), dependency('json-glib-1.0')]
formats_dep = declare_dependency(
  link_with: static_library(
    'formats',
    formats_sources,
    c_pch: '../precompiled/libraries.h',
    dependencies: formats_deps,
    include_directories: src_include,
    override_options: hot_options,
  ),
  dependencies: formats_deps,
  include_directories: src_include,
)
