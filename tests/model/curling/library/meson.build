unit_tests += {'model/curling/library': [files('test-library.c'), documents_dep]}
unit_tests += {'model/curling/home': [files('test-home.c') + ui_resources, desk_dep]}
