formats_sources += files()
