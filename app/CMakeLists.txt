orbat_add_library(orbat_common common UNIT_DEPTH 2)
target_link_libraries(orbat_common PUBLIC orbat_database)
set_source_files_properties(common/version.cpp PROPERTIES COMPILE_DEFINITIONS ORBAT_VERSION="${PROJECT_VERSION}")
orbat_embed_folder(orbat_common resources)

orbat_add_library(orbat_render render UNIT_DEPTH 2)
target_link_libraries(orbat_render PUBLIC orbat_common Qt6::PrintSupport Qt6::Svg Qt6::Concurrent)
if(UNIX AND NOT APPLE) # Qt drops CUPS's answer to a job, so Orbat submits jobs itself.
    find_package(Cups REQUIRED)
    target_link_libraries(orbat_render PUBLIC Cups::Cups)
    target_compile_definitions(orbat_render PUBLIC ORBAT_CUPS)
endif()

orbat_add_library(orbat_friends friends UNIT_DEPTH 2 MOC "\\.h$")
target_link_libraries(orbat_friends PUBLIC orbat_render Qt6::Network PRIVATE PkgConfig::sodium)

orbat_add_library(orbat_commands cli UNIT_DEPTH 2)
target_link_libraries(orbat_commands PUBLIC orbat_friends)

set(large_parts cards decks games importing lab look match print table)
list(TRANSFORM large_parts PREPEND desktop/)
list(JOIN large_parts | any_large_part)
orbat_add_library(orbat_desktop ${large_parts} UNIT_DEPTH 3 MOC "\\.h$")
orbat_add_folders(orbat_desktop desktop EXCEPT "/app/(${any_large_part})/" UNIT_DEPTH 2 MOC "\\.h$")
target_link_libraries(orbat_desktop PUBLIC orbat_friends Qt6::Widgets Qt6::PrintSupport Qt6::Concurrent)
orbat_embed_folder(orbat_desktop docs)

foreach(target orbat_common orbat_render orbat_friends orbat_commands)
    target_precompile_headers(${target} REUSE_FROM orbat_pch_gui)
    orbat_optimise_lightly(${target})
endforeach()
target_precompile_headers(orbat_desktop PRIVATE ${PROJECT_SOURCE_DIR}/packaging/precompiled/widgets.h)
orbat_optimise_lightly(orbat_desktop)

add_executable(orbat-cli cli/main.cpp)
target_link_libraries(orbat-cli PRIVATE orbat_commands)

add_executable(orbat WIN32 MACOSX_BUNDLE desktop/main.cpp)
target_link_libraries(orbat PRIVATE orbat_desktop)
