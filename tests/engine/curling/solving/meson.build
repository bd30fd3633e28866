foreach name : ['bounds', 'hard-boards', 'solver', 'table', 'vectors', 'walls']
  unit_tests += {'engine/curling/' + name: [files('test-' + name + '.c'), curling_support_dep]}
endforeach
threaded_tests += {'engine/curling/hard-boards': '/hard-boards'}
