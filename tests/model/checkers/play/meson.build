foreach name : ['hand', 'match']
  unit_tests += {'model/checkers/' + name: [files('test-' + name + '.c'), driver_dep]}
endforeach
