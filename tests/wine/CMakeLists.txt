# The tests run these programs. Under Wine, each is a stand-in that runs the one of Linux.
add_executable(linux_tool linux_tool.cpp)
target_link_libraries(linux_tool PRIVATE orbat_options)
target_link_options(linux_tool PRIVATE -municode -static)
set_target_properties(linux_tool PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tools)
foreach(tool bash parallel pdffonts pdfimages pdfinfo pdftoppm pdftotext tesseract)
    add_custom_command(TARGET linux_tool POST_BUILD
        COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:linux_tool> ${PROJECT_BINARY_DIR}/tools/${tool}.exe)
endforeach()

# And Bash, which runs the manual's examples, finds the command line of Windows. Debian's Wine crashes if TMPDIR is set.
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/tools/orbat-cli
    CONTENT "#!/bin/sh\nexec env -u TMPDIR wine '$<TARGET_FILE:orbat-cli>' \"$@\"\n"
    FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
