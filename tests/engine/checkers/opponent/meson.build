foreach name : ['levels', 'player', 'simple']
  unit_tests += {'engine/checkers/' + name: [files('test-' + name + '.c'), engine_dep]}
endforeach
threaded_tests += {'engine/checkers/player': '/checkers/player/threads'}
