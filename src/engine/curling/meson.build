engine_sources += files('board.c', 'solver.c', 'throw.c')
