subdir('coach')
subdir('opponent')
subdir('rules')
subdir('search')
