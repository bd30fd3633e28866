formats_sources += files('collection.c', 'puzzle.c')
