foreach name : ['moves', 'notation', 'result']
  unit_tests += {'engine/checkers/' + name: [files('test-' + name + '.c'), engine_dep]}
endforeach
