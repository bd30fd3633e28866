render_sources += files(
  'leaf.c',
  'overview.c',
  'search-tree.c',
  'tidy-tree.c',
)
