unit_tests += {'model/curling/session': [files('test-session.c'), desk_dep]}

subdir('board')
subdir('document')
subdir('list')
subdir('edit')
subdir('gallery')
subdir('play')
subdir('library')
subdir('watch')
subdir('export')
