project(
  'cornerstone',
  'c',
  version: '1.2.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c17', 'buildtype=release', 'warning_level=2'],
)

app_id = 'io.github.cornerstone.Cornerstone'
resource_path = '/' + app_id.replace('.', '/')

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

add_project_arguments(
  '-D_XOPEN_SOURCE=700',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    # Translated format strings are not literals, and callbacks have fixed signatures.
    '-Wno-format-nonliteral',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

# Clang 14 takes a variable that exists for its g_autoptr cleanup to be unused, and wants every
# field of a nested initializer. GCC gets both right, and keeps these warnings.
if cc.get_id() == 'clang'
  add_project_arguments('-Wno-unused-variable', '-Wno-missing-field-initializers', language: 'c')
endif

# For the code where tests spend their time. Only a debug build leaves that unoptimized.
hot_options = get_option('optimization') == '0' and not get_option('debug') ? ['optimization=1'] : []

subdir('data')
subdir('ui')
subdir('po')
subdir('src')
if get_option('tests')
  subdir('tests')
endif
