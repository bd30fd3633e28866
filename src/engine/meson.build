engine_sources = files('memory.c', 'random.c')
# These are compiled once for each path of vectors.h.
engine_vector_sources = []
subdir('curling')
subdir('checkers')

vector_paths = []
if host_machine.cpu_family() == 'x86_64'
  avx2 = ['-mavx2', '-mbmi', '-mbmi2', '-mlzcnt', '-mpopcnt']
  foreach path, flags : {'avx2': avx2, 'avx512': avx2 + ['-mavx512bw']}
    vector_paths += static_library(
      'engine-' + path,
      engine_vector_sources,
      c_args: flags + ['-DCS_BUILDING_' + path.to_upper()],
      include_directories: src_include,
      override_options: hot_options,
    )
  endforeach
endif

engine_deps = [dependency('threads'), cc.find_library('m', required: false)]
engine_dep = declare_dependency(
  link_with: static_library(
    'engine',
    engine_sources + engine_vector_sources,
    link_whole: vector_paths,
    dependencies: engine_deps,
    include_directories: src_include,
    override_options: hot_options,
  ),
  dependencies: engine_deps,
  include_directories: src_include,
)
