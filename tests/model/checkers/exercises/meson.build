unit_tests += {'model/checkers/exercises': [files('test-exercises.c'), driver_dep]}
