if(WIN32)
    add_subdirectory(windows)
    return()
endif()

include(GNUInstallDirs)

install(TARGETS orbat BUNDLE DESTINATION . RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})
set(docs ${CMAKE_INSTALL_DATAROOTDIR}/doc/orbat)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${docs})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${docs} RENAME copyright)

if(APPLE)
    install(TARGETS orbat-cli DESTINATION orbat.app/Contents/MacOS) # Where it finds the bundle's copy of Qt.
    qt_generate_deploy_app_script(TARGET orbat FILENAME_VARIABLE deploy_script)
    install(SCRIPT ${deploy_script})
    set(CPACK_GENERATOR ZIP)
else()
    add_executable(describe_commands tools/describe_commands.cpp)
    target_link_libraries(describe_commands PRIVATE orbat_commands)
    set_target_properties(describe_commands PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    add_custom_command(OUTPUT orbat-cli.1.gz orbat.1.gz orbat-cli.bash
        COMMAND describe_commands orbat-cli.1 orbat-cli.bash
        COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/linux/orbat.1 orbat.1
        COMMAND gzip -9nf orbat-cli.1 orbat.1
        DEPENDS describe_commands linux/orbat.1)
    add_custom_target(manual_pages ALL DEPENDS orbat-cli.1.gz)

    set(data ${CMAKE_INSTALL_DATAROOTDIR})
    set(made ${CMAKE_CURRENT_BINARY_DIR})
    install(TARGETS orbat-cli DESTINATION ${CMAKE_INSTALL_BINDIR})
    install(FILES ${made}/orbat.1.gz ${made}/orbat-cli.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${made}/orbat-cli.bash DESTINATION ${data}/bash-completion/completions RENAME orbat-cli)
    install(FILES linux/org.orbat.Orbat.desktop DESTINATION ${data}/applications)
    install(FILES linux/org.orbat.Orbat.metainfo.xml DESTINATION ${data}/metainfo)
    install(FILES linux/org.orbat.Orbat.xml DESTINATION ${data}/mime/packages)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/orbat.svg
        DESTINATION ${data}/icons/hicolor/scalable/apps RENAME org.orbat.Orbat.svg)

    set(CPACK_GENERATOR DEB)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION games)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    # Plug-ins and fonts are loaded at run time, where dpkg-shlibdeps cannot see them.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS
        "qt6-qpa-plugins, qt6-image-formats-plugins, fonts-roboto-unhinted, fonts-dejavu-core")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-droid-fallback, qt6-translations-l10n")
    set(CPACK_DEBIAN_PACKAGE_SUGGESTS "tesseract-ocr, parallel")
endif()

set(CPACK_PACKAGE_NAME orbat)
set(CPACK_PACKAGE_CONTACT "The Orbat project <orbat@example.invalid>")
set(CPACK_PACKAGE_DESCRIPTION "Unofficial. Keeps cards, builds legal decks, prints proxies, playtests under
enforced rules, and measures how good a deck is.")
set(CPACK_STRIP_FILES ON)
include(CPack)
