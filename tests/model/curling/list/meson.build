unit_tests += {'model/curling/list': [files('test-list.c'), desk_dep]}
