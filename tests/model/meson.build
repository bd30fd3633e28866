documents_dep = declare_dependency(
  sources: files('curling/documents.c'),
  dependencies: [model_dep, curling_support_dep],
)
desk_dep = declare_dependency(
  sources: files('desk.c'),
  dependencies: [documents_dep, scripted_user_dep],
)

foreach name : ['places', 'saving', 'workspace']
  unit_tests += {'model/' + name: [files('test-' + name + '.c'), desk_dep]}
endforeach

subdir('curling')
subdir('checkers')
