# What `cmake --install` puts in place, and the Debian package that CPack makes of it.

include(GNUInstallDirs)

set(man_page "${CMAKE_BINARY_DIR}/sandtable.6")
add_custom_command(
    OUTPUT "${man_page}.gz"
    COMMAND sandtable __man > "${man_page}"
    COMMAND gzip -9nf "${man_page}"
    DEPENDS sandtable
    COMMENT "Writing the man page"
    VERBATIM)

# The licences of the npm packages that end up inside the program.
set(notices "${CMAKE_BINARY_DIR}/copyright")
add_custom_command(
    OUTPUT "${notices}"
    COMMAND ${bundle_tool} tools/notices.ts "--outfile=${CMAKE_BINARY_DIR}/notices.mjs"
    COMMAND "${NODE}" "${CMAKE_BINARY_DIR}/notices.mjs" "${client_inputs_used}" "${notices}"
    DEPENDS sandtable "${web}/tools/notices.ts" "${PROJECT_SOURCE_DIR}/LICENSE"
    WORKING_DIRECTORY "${web}"
    COMMENT "Gathering the licences"
    VERBATIM)
add_custom_target(documents ALL DEPENDS "${man_page}.gz" "${notices}")

set(data "${CMAKE_INSTALL_DATAROOTDIR}")
install(TARGETS sandtable)
install(FILES "${man_page}.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
install(FILES README.md CHANGELOG.md "${notices}" TYPE DOC)
install(DIRECTORY docs scenarios TYPE DOC)
install(FILES packaging/sandtable.desktop DESTINATION "${data}/applications")
install(FILES web/src/icon.svg DESTINATION "${data}/icons/hicolor/scalable/apps" RENAME sandtable.svg)
install(FILES packaging/sandtable.bash DESTINATION "${data}/bash-completion/completions" RENAME sandtable)
install(FILES packaging/sandtable.fish DESTINATION "${data}/fish/vendor_completions.d")
# Debian's zsh looks in the first of these under /usr, and in the second under /usr/local.
install(CODE [[
    if(CMAKE_INSTALL_PREFIX MATCHES "/usr$")
        set(zsh_folder vendor-completions)
    else()
        set(zsh_folder site-functions)
    endif()]])
install(FILES packaging/sandtable.zsh DESTINATION "${data}/zsh/\${zsh_folder}" RENAME _sandtable)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Sandtable authors <maintainers@sandtable.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "opponent, umpire and playtester for solo miniature wargames")
set(CPACK_PACKAGE_DESCRIPTION "Sandtable runs the enemy, keeps the books and shows every throw, in a browser
or a terminal, on the screen or beside your own figures and dice. Change any
rule, and it tells you what the change does.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "xdg-utils, librsvg2-bin")
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
include(CPack)
