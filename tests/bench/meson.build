executable(
  'curling-baseline',
  files('curling-baseline-main.c', 'curling-baselines.c'),
  dependencies: engine_dep,
  include_directories: tests_include,
)
executable('metered-window', 'metered-window.c', dependencies: app_dep)

foreach name : ['endings', 'match', 'review']
  executable(
    'checkers-' + name,
    files('checkers-' + name + '.c', 'checkers-games.c', 'checkers-partners.c'),
    dependencies: [engine_dep, dependency('glib-2.0')],
    include_directories: tests_include,
  )
endforeach
foreach name : ['history', 'reasons']
  executable(
    'checkers-' + name,
    files('checkers-' + name + '.c', 'checkers-games.c', 'checkers-partners.c'),
    dependencies: model_dep,
    include_directories: tests_include,
  )
endforeach
executable('design-tools', 'design-tools.c', dependencies: engine_dep)
executable(
  'what-if',
  files('what-if.c', 'curling-baselines.c'),
  dependencies: engine_dep,
  include_directories: tests_include,
)
