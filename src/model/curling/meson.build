model_sources += files(
  'session.c',
  'types.c',
)

subdir('board')
subdir('document')
subdir('edit')
subdir('export')
subdir('gallery')
subdir('library')
subdir('list')
subdir('play')
subdir('solving')
subdir('watch')
