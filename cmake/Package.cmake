# The program embeds its lessons, translations and formula engine, so the rest is for the desktop and the reader.
include(GNUInstallDirs)
set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATAROOTDIR}/doc/rebond)
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PACKAGE_CONTACT "The Rebond project <rebond@example.org>" CACHE STRING "The package's maintainer")

string(TIMESTAMP buildDate "%a, %d %b %Y %H:%M:%S +0000" UTC)
foreach(page rebond.1 changelog)
  configure_file(packaging/${page}.in packaging/${page} @ONLY)
  execute_process(COMMAND gzip -9nfk ${PROJECT_BINARY_DIR}/packaging/${page})
endforeach()

install(TARGETS rebond)
install(TARGETS rebond-js DESTINATION libexec/rebond) # where Rebond looks for it
install(FILES packaging/org.rebond.Rebond.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
install(FILES packaging/org.rebond.Rebond.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/metainfo)
install(FILES packaging/org.rebond.Rebond.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/mime/packages)
install(FILES views/widgets/icons/rebond.svg DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)
install(FILES ${PROJECT_BINARY_DIR}/packaging/rebond.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 OPTIONAL)
install(FILES ${PROJECT_BINARY_DIR}/packaging/changelog.gz TYPE DOC OPTIONAL)
install(FILES README.md packaging/copyright TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(DIRECTORY lessons/glossary lessons/exercises lessons/tasks DESTINATION ${CMAKE_INSTALL_DOCDIR}/lessons)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME rebond)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "course on 2D collision detection and game physics")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Rebond steps through each algorithm beside its real source code, and draws\n\
simulations against the exact motion. Its lessons are in French and English.\n\
Teachers can write their own, export figures and handouts, set exercises,\n\
and grade the algorithms that students write.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What Qt loads while it runs, which no linker sees.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-translations-l10n, fonts-inter, fonts-jetbrains-mono, fonts-dejavu-core, hicolor-icon-theme")
string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", shared-mime-info") # so that a lesson opens by double-click
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.5) # Debian has since split the SVG plug-ins from their library
  string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", qt6-svg-plugins")
endif()
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, bubblewrap, python3")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "g++, python3-tk")
include(CPack)
