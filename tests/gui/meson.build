# In shares, which run side by side, each on a desktop of its own.
shares = 4
foreach share : range(shares)
  test(
    'gui-@0@'.format(share + 1),
    python,
    args: pytest + [meson.current_source_dir(), '--share=@0@/@1@'.format(share + 1, shares)],
    depends: [app_program, cli, compiled_schemas, translations, preloaded],
    suite: 'gui',
    kwargs: pytest_options,
  )
endforeach
