unit_tests += {'render/checkers/board': [files('test-board.c'), render_dep]}
