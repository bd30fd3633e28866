unit_tests += {'model/checkers/history': [files('test-history.c'), driver_dep]}
