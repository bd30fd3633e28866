unit_tests += {'model/curling/play': [files('test-play.c'), [model_dep, curling_support_dep]]}
