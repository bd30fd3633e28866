unit_tests += {'formats/checkers/game': [files('test-game.c'), checkers_games_dep]}
