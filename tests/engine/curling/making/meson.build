foreach name : ['generator', 'suggest', 'tidy']
  unit_tests += {'engine/curling/' + name: [files('test-' + name + '.c'), curling_support_dep]}
endforeach
