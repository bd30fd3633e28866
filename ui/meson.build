ui_resources = gnome.compile_resources(
  'resources',
  configure_file(
    input: 'resources.xml.in',
    output: 'resources.xml',
    configuration: app_names,
  ),
  source_dir: ['.', '../data'],
  c_name: 'cs',
)
