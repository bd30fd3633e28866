unit_tests += {'model/curling/playback': [files('test-playback.c'), documents_dep]}
