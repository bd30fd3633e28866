executable(
  'curling-baseline',
  files('drivers/curling-baseline-main.c', 'drivers/curling-baselines.c'),
  dependencies: engine_dep,
  include_directories: tests_include,
)
executable('metered-window', 'drivers/metered-window.c', dependencies: app_dep)

checkers_games = static_library(
  'bench-games',
  files('drivers/checkers-games.c', 'drivers/checkers-partners.c'),
  dependencies: [engine_dep, dependency('glib-2.0')],
  include_directories: tests_include,
)
foreach name : ['endings', 'history', 'match', 'reasons', 'review']
  executable(
    'checkers-' + name,
    'drivers/checkers-' + name + '.c',
    link_with: checkers_games,
    dependencies: model_dep,
    include_directories: tests_include,
  )
endforeach
executable('design-tools', 'drivers/design-tools.c', dependencies: engine_dep)
executable(
  'what-if',
  files('drivers/what-if.c', 'drivers/curling-baselines.c'),
  dependencies: engine_dep,
  include_directories: tests_include,
)
