cmake_minimum_required(VERSION 3.25)
project(Orbat VERSION 1.0.0 DESCRIPTION "A workshop for Hearts of Iron: The Card Game" LANGUAGES CXX)

option(ORBAT_BUILD_TESTS "Build the tests and benchmarks" ON)
option(ORBAT_BUILD_FUZZERS "Build the libFuzzer targets (needs clang)" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/packaging/cmake)
include(OrbatDependencies)
include(OrbatTargets)

add_subdirectory(core)
add_subdirectory(database)
add_subdirectory(app)
if(ORBAT_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
