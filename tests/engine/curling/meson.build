subdir('solving')
subdir('analysis')
subdir('making')
subdir('teaching')
