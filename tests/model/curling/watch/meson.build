unit_tests += {'model/curling/watch': [files('test-watch.c'), documents_dep]}
