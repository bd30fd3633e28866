foreach name : ['bounds', 'hard-boards', 'solver', 'table', 'vectors', 'walls']
  unit_tests += {'engine/curling/' + name: [files('test-' + name + '.c'), curling_support_dep]}
endforeach
