curling_support_dep = declare_dependency(
  link_with: static_library(
    'curling-support',
    files('curling-boards.c', 'curling-oracle.c'),
    dependencies: [engine_dep, dependency('glib-2.0')],
    include_directories: tests_include,
    override_options: hot_options,
  ),
  dependencies: engine_dep,
)

checkers_games_dep = declare_dependency(
  link_with: static_library(
    'checkers-games',
    'checkers-games.c',
    dependencies: formats_dep,
    include_directories: tests_include,
  ),
  dependencies: formats_dep,
)

scripted_user_dep = declare_dependency(
  link_with: static_library(
    'scripted-user',
    'scripted-user.c',
    dependencies: model_dep,
    include_directories: tests_include,
  ),
  dependencies: model_dep,
)

# The libraries that a test preloads.
tracer = shared_module(
  'tracer',
  'tracer.c',
  name_prefix: '',
  dependencies: dependency('glib-2.0'),
  override_options: 'b_sanitize=none',
)
preloaded = [tracer]

whole_stacks = {'ASAN_OPTIONS': 'fast_unwind_on_malloc=0'}
if cc.get_id() == 'clang' and get_option('b_sanitize').contains('address')
  unwinder = shared_module(
    'unwinder',
    'unwinder.c',
    name_prefix: '',
    dependencies: dependency('libunwind'),
    override_options: hot_options + 'b_sanitize=none',
  )
  preloaded += unwinder
  whole_stacks += {'LD_PRELOAD': unwinder.full_path()}
endif
