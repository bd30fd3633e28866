foreach name : ['levels', 'moves', 'notation', 'player', 'result', 'simple']
  unit_tests += {'engine/checkers/' + name: [files('test-' + name + '.c'), engine_dep]}
endforeach
