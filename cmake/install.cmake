# What `cmake --install` puts on the system.

include(GNUInstallDirs)

install(TARGETS serpiente)
