unit_tests += {'model/curling/play': [files('test-play.c'), documents_dep]}
