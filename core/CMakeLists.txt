add_library(orbat_core_options INTERFACE)
target_link_libraries(orbat_core_options INTERFACE orbat_options tl::expected utf8proc::utf8proc taocpp::pegtl)
# Position-independent code otherwise keeps GCC from inlining the games' hot functions into each other.
target_compile_options(orbat_core_options INTERFACE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

# Where the lab spends its time. Inlining freely plays more games a second, but is too slow to compile for all of `core`.
add_library(orbat_core_hot OBJECT)
orbat_add_folders(orbat_core_hot games/hoi/bots games/hoi/rules UNIT_DEPTH 1) # The rules are inlined into the bots.
target_link_libraries(orbat_core_hot PRIVATE orbat_core_options)
target_compile_options(orbat_core_hot PRIVATE $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:
    -O3 -fno-tree-vectorize --param=max-inline-insns-auto=200 --param=max-inline-insns-single=400
    --param=inline-unit-growth=400 --param=large-function-growth=400>)
# Having inlined the range check of `Places::has`, GCC 14 warns of each later use of that place as an index.
target_compile_options(orbat_core_hot PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-array-bounds>)

# What runs once for a card, a deck or a game, and not for each move.
add_library(orbat_core_cold OBJECT)
orbat_add_folders(orbat_core_cold cards decks engine lab UNIT_DEPTH 2)
orbat_add_folders(orbat_core_cold games/hoi EXCEPT "/hoi/(bots|expert|rules)/" UNIT_DEPTH 2)
target_link_libraries(orbat_core_cold PRIVATE orbat_core_options)
orbat_optimise_lightly(orbat_core_cold)

orbat_add_library(orbat_core bots search support text UNIT_DEPTH 2)
orbat_add_folders(orbat_core games EXCEPT /games/hoi/ UNIT_DEPTH 3)
orbat_add_folders(orbat_core games/hoi/expert UNIT_DEPTH 4) # Not with the hot code, as it needs the vectoriser.
target_link_libraries(orbat_core PUBLIC tl::expected Threads::Threads PRIVATE orbat_core_options orbat_core_hot orbat_core_cold)
target_precompile_headers(orbat_core PRIVATE ${PROJECT_SOURCE_DIR}/packaging/precompiled/core.h)
