unit_tests += {'model/curling/document': [files('test-document.c'), documents_dep]}
