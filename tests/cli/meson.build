test(
  'cli',
  python,
  args: pytest + [meson.current_source_dir()],
  depends: [cli, preloaded],
  suite: 'cli',
  kwargs: pytest_options,
)
