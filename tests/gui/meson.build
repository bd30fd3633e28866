test('gui', python, args: pytest + [meson.current_source_dir()], suite: 'gui', kwargs: pytest_options)
