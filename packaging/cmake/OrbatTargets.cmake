add_library(orbat_options INTERFACE)
target_include_directories(orbat_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(orbat_options INTERFACE QT_NO_KEYWORDS)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.5) # What a later Qt deprecates has no replacement in 6.4, which must build too.
    target_compile_definitions(orbat_options INTERFACE QT_WARN_DEPRECATED_UP_TO=0x060400)
endif()
if(MSVC)
    target_compile_options(orbat_options INTERFACE /W4 /utf-8 /bigobj)
else()
    # A switch that lacks a case is how a new operation, trait or event shows what it still needs.
    # Fused multiply-adds would make simulations differ between processors.
    target_compile_options(orbat_options INTERFACE -Wall -Wextra -Werror=switch -Wnon-virtual-dtor -ffp-contract=off)
endif()

# GCC takes the copy of an empty std::optional for a read of uninitialised memory.
target_compile_options(orbat_options INTERFACE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)

# Most of the compiler's time goes into templates that every unit needs, so the units are large, and it may keep more
# memory between collections.
target_compile_options(orbat_options INTERFACE
    $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=786432 -pipe>)
if(MINGW)
    # Large units outgrow the usual object format. The stack gets the size that it has on Linux.
    target_compile_options(orbat_options INTERFACE -Wa,-mbig-obj)
    add_link_options(-Wl,--stack,8388608)
endif()
include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=gold ORBAT_HAS_GOLD)
if(ORBAT_HAS_GOLD AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    add_link_options(-fuse-ld=gold)
endif()

# Runs moc on a file and leaves the name of its output in `generated`. AUTOMOC would have it read all of Qt's headers
# for each file, which takes 30 times as long, and moc needs nothing from them here.
function(orbat_run_moc target source)
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE name)
    cmake_path(GET source STEM stem)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/moc/${target})
    file(MAKE_DIRECTORY ${folder})
    if(source MATCHES "\\.h$")
        string(MAKE_C_IDENTIFIER ${name} name)
        set(output ${folder}/${name}.cpp)
        set(include -f ${source})
    else()
        set(output ${folder}/${stem}.moc)
        set(include -i)
        target_include_directories(${target} PRIVATE ${folder})
    endif()
    add_custom_command(OUTPUT ${output} DEPENDS ${source} COMMAND Qt6::moc --no-notes ${include} -o ${output} ${source}
        COMMENT "moc ${stem}" VERBATIM)
    target_sources(${target} PRIVATE ${output})
    set(generated ${output} PARENT_SCOPE)
endfunction()

# Adds the code in and below the given folders, apart from `main.cpp` and what matches EXCEPT. Folders compile as one
# unit if their paths agree in their first UNIT_DEPTH parts. moc is run on the files that match MOC.
# A `*_windows.cpp` is for Windows only, and compiles alone to keep the macros of Windows's headers from the rest.
function(orbat_add_folders target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "EXCEPT;MOC;UNIT_DEPTH" "")
    foreach(folder IN LISTS arg_UNPARSED_ARGUMENTS)
        cmake_path(ABSOLUTE_PATH folder NORMALIZE)
        cmake_path(APPEND folder "*" OUTPUT_VARIABLE any)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${any}.cpp ${any}.h)
        list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
        if(arg_EXCEPT)
            list(FILTER sources EXCLUDE REGEX ${arg_EXCEPT})
        endif()
        if(NOT WIN32)
            list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
        endif()
        target_sources(${target} PRIVATE ${sources})
        list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
        foreach(source IN LISTS sources)
            cmake_path(GET source PARENT_PATH group)
            cmake_path(RELATIVE_PATH group BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
            string(REPLACE / ";" group ${group})
            list(SUBLIST group 0 ${arg_UNIT_DEPTH} group)
            list(JOIN group _ group)
            set(generated "")
            if(arg_MOC AND source MATCHES "${arg_MOC}")
                orbat_run_moc(${target} ${source})
            endif()
            set_source_files_properties(${source} ${generated} PROPERTIES UNITY_GROUP ${group})
        endforeach()
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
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

# For code whose time is spent inside Qt, SQLite and the games, where optimising harder only makes the build slower.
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
