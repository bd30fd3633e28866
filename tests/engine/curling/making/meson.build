foreach name : ['generator', 'suggest', 'tidy']
  unit_tests += {'engine/curling/' + name: [files('test-' + name + '.c'), curling_support_dep]}
endforeach
threaded_tests += 'engine/curling/generator'
