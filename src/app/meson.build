app_sources = files(
  'application.c',
  'preferences.c',
  'recent-menu.c',
  'shortcuts.c',
  'window.c',
)

subdir('desktop')
subdir('widgets')
subdir('canvas')
subdir('messages')
subdir('curling')
subdir('checkers')

app_deps = [
  model_dep,
  render_dep,
  dependency('gtk4', version: '>= 4.8'),
  dependency('libadwaita-1', version: '>= 1.2'),
]

# Linked whole, since the resources register themselves and nothing refers to them.
app_dep = declare_dependency(
  link_whole: static_library(
    'app',
    app_sources,
    ui_resources,
    c_pch: '../precompiled/toolkit.h',
    dependencies: app_deps,
  ),
  dependencies: app_deps,
)

app_program = executable('cornerstone', 'main.c', dependencies: app_dep, install: true)
