foreach name : ['editor', 'random-actions', 'edit-mode', 'insight']
  unit_tests += {'model/curling/' + name: [files('test-' + name + '.c'), documents_dep]}
endforeach
unit_tests += {'model/curling/tidying': [files('test-tidying.c'), desk_dep]}
