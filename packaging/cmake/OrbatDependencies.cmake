find_package(Threads REQUIRED)
find_package(tl-expected REQUIRED)
find_package(pegtl 3 REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Network Svg Widgets PrintSupport Concurrent Core5Compat)
find_package(QuaZip-Qt6 REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(EXPAT REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)

# Debian ships these two without CMake files.
function(orbat_find_c_library name)
    find_path(${name}_INCLUDE_DIR ${name}.h REQUIRED)
    find_library(${name}_LIBRARY ${name} REQUIRED)
    add_library(${name}::${name} UNKNOWN IMPORTED)
    set_target_properties(${name}::${name} PROPERTIES
        IMPORTED_LOCATION ${${name}_LIBRARY}
        INTERFACE_INCLUDE_DIRECTORIES ${${name}_INCLUDE_DIR})
endfunction()
orbat_find_c_library(utf8proc)
orbat_find_c_library(yaml)
