foreach name : ['suite', 'trace']
  unit_tests += {'engine/curling/' + name: [files('test-' + name + '.c'), curling_support_dep]}
endforeach
