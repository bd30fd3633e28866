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
# The names of those that start the engine's threads, which ThreadSanitizer runs.
threaded_tests = []

subdir('support')
subdir('engine')
subdir('formats')
subdir('render')
subdir('model')

foreach name, parts : unit_tests
  program = executable(
    'test-' + name.underscorify(),
    parts[0],
    dependencies: [parts[1], dependency('glib-2.0')],
    include_directories: tests_include,
  )
  suite = name.split('/')[0]
  env = test_env
  if suite == 'model'
    # A suppression here needs to see through GLib's frames.
    foreach variable, value : whole_stacks
      env.set(variable, value)
    endforeach
  endif
  suites = name in threaded_tests ? [suite, 'threads'] : suite
  test(name, program, suite: suites, env: env, protocol: 'tap', timeout: 180)
endforeach

subdir('cli')
subdir('web')
subdir('data')
subdir('gui')
subdir('fuzz')
subdir('bench')
