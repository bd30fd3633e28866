tests_include = include_directories('.')

test_env = environment({
  'CS_BUILD_DIR': meson.project_build_root(),
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(meson.current_source_dir() / 'leaks.supp'),
})

# The system's Python is the one that has pytest and the GObject bindings. Each folder of Python
# tests is one Meson test: test(NAME, python, args: pytest + [FOLDER], kwargs: pytest_options).
python = find_program('/usr/bin/python3', 'python3')
pytest = ['-B', '-m', 'pytest', '-q', '-ra', '--tb=short', '-p', 'no:cacheprovider']
pytest_options = {'env': test_env, 'timeout': 900, 'priority': 1}

# Each folder adds entries such as 'engine/curling/solver': [sources, dependencies].
unit_tests = {}
# For those that start the engine's threads, the path of the cases that ThreadSanitizer runs.
threaded_tests = {}

subdir('support')
subdir('engine')
subdir('formats')
subdir('render')
subdir('model')

sweep_args = get_option('b_sanitize') == 'none' ? [] : ['-DCS_SANITIZED']

# The tests that use GIO are compiled together, so that its headers and their helpers are read once.
shared_sources = []
foreach name, parts : unit_tests
  if not name.startswith('engine/')
    shared_sources += parts[0]
  endif
endforeach
shared_objects = static_library(
  'unit-tests',
  shared_sources,
  c_args: sweep_args,
  c_pch: '../src/precompiled/libraries.h',
  dependencies: model_dep,
  include_directories: tests_include,
  build_by_default: false,
)

foreach name, parts : unit_tests
  suite = name.split('/')[0]
  program = executable(
    'test-' + name.underscorify(),
    suite == 'engine' ? parts[0] : [],
    objects: suite == 'engine' ? [] : shared_objects.extract_objects(parts[0]),
    c_args: sweep_args,
    dependencies: [parts[1], dependency('glib-2.0')],
    include_directories: tests_include,
    override_options: hot_options,
  )
  env = test_env
  if suite == 'model'
    # A suppression here needs to see through GLib's frames.
    foreach variable, value : whole_stacks
      env.set(variable, value)
    endforeach
  endif
  suites = name in threaded_tests ? [suite, 'threads'] : suite
  args = get_option('b_sanitize') == 'thread' ? ['-p', threaded_tests.get(name, '/')] : []
  test(name, program, args: args, suite: suites, env: env, depends: preloaded, protocol: 'tap', timeout: 180)
endforeach

subdir('cli')
subdir('web')
subdir('data')
subdir('gui')
subdir('fuzz')
subdir('bench')
