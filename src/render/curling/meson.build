render_sources += files('insight.c', 'path-layout.c', 'path.c', 'pieces.c')
