# One entry for each target: its name, and any sources that it tests besides src/formats.
# The target is NAME.c, its starting inputs are in seeds/NAME, and NAME.dict is optional.
fuzz_targets = {
  'collection': [],
  'draft': [],
  'game': [],
  'history': [],
  'plain-text': [],
  'progress': [],
  'ugi': files('../../src/cli/ugi/command.c'),
}

# libFuzzer needs Clang, and is worth running only under the sanitizers. Any other build links the
# targets with a main() that replays their seeds.
with_libfuzzer = cc.get_id() == 'clang' and get_option('b_sanitize').contains('address')

fuzz_support = static_library(
  'fuzz-support',
  'fuzz.c',
  with_libfuzzer ? formats_sources : 'replay.c',
  c_args: with_libfuzzer ? '-fsanitize=fuzzer-no-link' : [],
  dependencies: model_dep,
  include_directories: tests_include,
)

foreach name, sources : fuzz_targets
  target = executable(
    'fuzz-' + name,
    name + '.c',
    sources,
    c_args: with_libfuzzer ? '-fsanitize=fuzzer-no-link' : [],
    link_args: with_libfuzzer ? '-fsanitize=fuzzer' : [],
    link_with: fuzz_support,
    dependencies: model_dep,
    include_directories: tests_include,
  )
  if with_libfuzzer
    test(
      'fuzz/' + name,
      find_program('run-fuzzer'),
      args: [target, '-seed=1', '-runs=10000', '-max_total_time=3'],
      suite: 'fuzz',
      env: test_env,
      timeout: 180,
    )
  else
    test(
      'fuzz/' + name,
      target,
      args: meson.current_source_dir() / 'seeds' / name,
      suite: 'fuzz',
      env: test_env,
    )
  endif
endforeach
