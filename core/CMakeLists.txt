orbat_add_library(orbat_core .)
target_link_libraries(orbat_core PUBLIC tl::expected Threads::Threads PRIVATE utf8proc::utf8proc)
# Position-independent code otherwise keeps GCC from inlining the games' hot functions into each other.
target_compile_options(orbat_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
# GCC takes the copy of an empty std::optional for a read of uninitialised memory.
target_compile_options(orbat_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
