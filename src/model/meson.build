model_sources = files(
  'autosave.c',
  'data-folder.c',
  'file-job.c',
  'job.c',
  'opened.c',
  'operations.c',
  'progress.c',
  'prompter.c',
  'recent.c',
  'saving.c',
  'stored.c',
)
subdir('curling')
subdir('checkers')
subdir('workspace')

model_deps = [render_dep, dependency('gobject-2.0')]
model_dep = declare_dependency(
  link_with: static_library(
    'model',
    model_sources,
    c_pch: '../precompiled/libraries.h',
    dependencies: model_deps,
    include_directories: src_include,
  ),
  dependencies: model_deps,
  include_directories: src_include,
)
