ui_resources = gnome.compile_resources(
  'resources',
  configure_file(
    input: 'resources.xml.in',
    output: 'resources.xml',
    configuration: app_names,
  ),
  c_name: 'cs',
)
