render_sources += files('board.c', 'figure.c', 'graph.c', 'piece.c', 'scene.c')
