unit_tests += {'model/curling/gallery': [files('test-gallery.c'), documents_dep]}
