subdir('curling')
subdir('checkers')
