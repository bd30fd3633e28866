app_names = {'app_id': app_id, 'resource_path': resource_path}

schema = configure_file(
  input: 'app.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: app_names,
  install_dir: get_option('datadir') / 'glib-2.0' / 'schemas',
)

# Lets the program run from the build folder, with GSETTINGS_SCHEMA_DIR set to this one.
compiled_schemas = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', meson.current_build_dir()],
  build_by_default: true,
)
