# What is installed beside the programs, and the scripts that build and check the project.
test('data', python, args: pytest + [meson.current_source_dir()], suite: 'data', kwargs: pytest_options)
executable('engine-results', 'engine-results.c', dependencies: engine_dep)
