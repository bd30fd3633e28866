foreach name : ['hand', 'match', 'random', 'review', 'session', 'words']
  unit_tests += {
    'model/checkers/' + name: [files('test-' + name + '.c', 'driver.c'), [model_dep, checkers_games_dep]],
  }
endforeach
