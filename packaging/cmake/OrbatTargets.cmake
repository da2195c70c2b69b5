add_library(orbat_options INTERFACE)
target_include_directories(orbat_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(orbat_options INTERFACE QT_NO_KEYWORDS)
if(MSVC)
    target_compile_options(orbat_options INTERFACE /W4 /utf-8 /bigobj)
else()
    # A switch that lacks a case is how a new operation, trait or event shows what it still needs.
    # Fused multiply-adds would make simulations differ between processors.
    target_compile_options(orbat_options INTERFACE -Wall -Wextra -Werror=switch -Wnon-virtual-dtor -ffp-contract=off)
endif()

# Adds the code in and below the given folders, apart from `main.cpp` and what matches EXCEPT. Each folder compiles
# as one unit, because parsing Qt's headers once for each file takes several times as long as the code itself.
function(orbat_add_folders target)
    cmake_parse_arguments(PARSE_ARGV 1 arg FLAT EXCEPT "")
    set(glob GLOB_RECURSE)
    if(arg_FLAT)
        set(glob GLOB)
    endif()
    foreach(folder IN LISTS arg_UNPARSED_ARGUMENTS)
        cmake_path(ABSOLUTE_PATH folder NORMALIZE)
        cmake_path(APPEND folder "*" OUTPUT_VARIABLE any)
        file(${glob} sources CONFIGURE_DEPENDS ${any}.cpp ${any}.h)
        list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
        if(arg_EXCEPT)
            list(FILTER sources EXCLUDE REGEX ${arg_EXCEPT})
        endif()
        target_sources(${target} PRIVATE ${sources})
        foreach(source IN LISTS sources)
            cmake_path(GET source PARENT_PATH group)
            cmake_path(RELATIVE_PATH group BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
            string(MAKE_C_IDENTIFIER ${group} group)
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
        endforeach()
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)

    # AUTOMOC looks for new files only when an input of the configuration changes, so make their list one.
    get_target_property(listed ${target} SOURCES)
    file(CONFIGURE OUTPUT ${target}.sources CONTENT "${listed}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/${target}.sources)
endfunction()

function(orbat_add_library target)
    add_library(${target} STATIC)
    orbat_add_folders(${target} ${ARGN})
    target_link_libraries(${target} PUBLIC orbat_options)
endfunction()

# Makes the target `orbat_pch_NAME`, whose header others take with `REUSE_FROM`. They must link at least the same.
function(orbat_add_precompiled_header name)
    file(CONFIGURE OUTPUT pch_${name}.cpp CONTENT "")
    add_library(orbat_pch_${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/pch_${name}.cpp)
    target_link_libraries(orbat_pch_${name} PRIVATE orbat_options tl::expected ${ARGN})
    target_precompile_headers(orbat_pch_${name} PRIVATE ${PROJECT_SOURCE_DIR}/packaging/precompiled/${name}.h)
endfunction()

# For code whose time is spent inside Qt and `core`, where optimising harder only makes the build slower.
function(orbat_optimise_lightly target)
    target_compile_options(${target} PRIVATE $<$<AND:$<CXX_COMPILER_ID:GNU,Clang>,$<CONFIG:Release>>:-O1>)
endfunction()

# Compiles a top-level folder into the program, where it appears as `:/folder/…`.
function(orbat_embed_folder target folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*)
    if(files)
        qt_add_resources(${target} ${folder} PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${files})
    endif()
endfunction()

set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # moc need not wait for the libraries below.
# Qt 6.4's moc fails on libstdc++'s <concepts>, and needs nothing from it.
list(APPEND CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
