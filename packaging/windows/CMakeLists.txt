# The icon, the manifest and the version that Explorer shows.
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)
foreach(size 16 24 32 48 64 256)
    add_custom_command(OUTPUT ${size}.png DEPENDS ${PROJECT_SOURCE_DIR}/resources/orbat.svg
        COMMAND ${RSVG_CONVERT} -w ${size} -h ${size} -o ${size}.png ${PROJECT_SOURCE_DIR}/resources/orbat.svg)
    list(APPEND pictures ${size}.png)
endforeach()
add_custom_command(OUTPUT orbat.ico DEPENDS ${pictures} COMMAND ${ICOTOOL} --create -o orbat.ico ${pictures})
configure_file(orbat.rc.in orbat.rc)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/orbat.rc PROPERTIES
    OBJECT_DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/orbat.ico;${CMAKE_CURRENT_SOURCE_DIR}/orbat.manifest")
add_library(orbat_windows_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/orbat.rc)
target_link_libraries(orbat PRIVATE orbat_windows_resources)
target_link_libraries(orbat-cli PRIVATE orbat_windows_resources)

find_package(WebP CONFIG REQUIRED)
add_library(webp_plugin MODULE webp_plugin.cpp)
target_link_libraries(webp_plugin PRIVATE orbat_options Qt6::Gui WebP::webp WebP::webpdemux WebP::libwebpmux)
set_target_properties(webp_plugin PROPERTIES AUTOMOC ON UNITY_BUILD OFF PREFIX "" OUTPUT_NAME webp
    LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/imageformats)
add_dependencies(orbat webp_plugin)

install(TARGETS orbat orbat-cli DESTINATION .)
install(TARGETS webp_plugin DESTINATION imageformats)
