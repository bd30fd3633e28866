subdir('rules')
subdir('search')
subdir('opponent')
subdir('coach')
