unit_tests += {'engine/checkers/network': [files('test-network.c'), engine_dep]}
