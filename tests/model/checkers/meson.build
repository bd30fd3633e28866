driver_dep = declare_dependency(
  sources: files('driver.c'),
  dependencies: [scripted_user_dep, checkers_games_dep],
  link_args: '-Wl,--wrap=cs_job_run',
)

foreach name : ['lesson', 'random', 'session', 'speech', 'words']
  unit_tests += {'model/checkers/' + name: [files('test-' + name + '.c'), driver_dep]}
endforeach

subdir('play')
subdir('history')
subdir('coach')
subdir('exercises')
