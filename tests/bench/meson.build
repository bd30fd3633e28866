executable(
  'curling-oracle',
  'curling-oracle.c',
  dependencies: curling_support_dep,
  include_directories: tests_include,
)
executable('metered-window', 'metered-window.c', dependencies: app_dep)
