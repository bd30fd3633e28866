engine_sources += files('board.c', 'throw.c')
