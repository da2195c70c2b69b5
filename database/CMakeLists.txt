orbat_add_library(orbat_database .)
target_link_libraries(orbat_database
    PUBLIC orbat_core Qt6::Core Qt6::Gui
    PRIVATE Qt6::Sql Qt6::Network Qt6::Core5Compat SQLite::SQLite3 yaml::yaml EXPAT::EXPAT QuaZip::QuaZip)
orbat_embed_folder(orbat_database cards)
