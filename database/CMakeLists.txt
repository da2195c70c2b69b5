orbat_add_precompiled_header(gui Qt6::Gui)
orbat_optimise_lightly(orbat_pch_gui) # As its users are, or GCC 14 ignores it.

orbat_add_library(orbat_database . UNIT_DEPTH 2)
target_link_libraries(orbat_database
    PUBLIC orbat_core Qt6::Core Qt6::Gui
    PRIVATE Qt6::Network Qt6::Core5Compat SQLite::SQLite3 yaml::yaml EXPAT::EXPAT QuaZip::QuaZip)
target_precompile_headers(orbat_database REUSE_FROM orbat_pch_gui)
orbat_optimise_lightly(orbat_database)
orbat_embed_folder(orbat_database cards)
