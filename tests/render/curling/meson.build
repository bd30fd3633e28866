foreach name : ['booklet', 'drawing', 'path', 'search-tree']
  unit_tests += {
    'render/curling/' + name: [files('test-' + name + '.c'), [render_dep, curling_support_dep]],
  }
endforeach
