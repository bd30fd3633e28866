unit_tests += {'model/curling/export': [files('test-export.c'), documents_dep]}
