model_sources += files('hand.c', 'match.c', 'review.c', 'session.c', 'thinking.c', 'words.c')
