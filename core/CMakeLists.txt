orbat_add_library(orbat_core .)
target_link_libraries(orbat_core PUBLIC tl::expected Threads::Threads PRIVATE utf8proc::utf8proc)
