# The installed tree, which still runs after being moved, and the packages made from it.

set(data share/battleship)
install(TARGETS battleship DESTINATION bin)
install(DIRECTORY assets/sprites assets/shaders assets/sounds assets/music assets/ambience
    DESTINATION ${data}/assets)
install(DIRECTORY config ${PROJECT_BINARY_DIR}/fonts DESTINATION ${data})
install(FILES assets/desktop/battleship.desktop DESTINATION share/applications)
install(FILES assets/desktop/games.battleship.Battleship.metainfo.xml DESTINATION share/metainfo)
install(FILES assets/sprites/emblems/app.png
    DESTINATION share/icons/hicolor/256x256/apps RENAME battleship.png)
install(FILES docs/battleship.6 DESTINATION share/man/man6)
install(FILES LICENSE DESTINATION share/doc/battleship RENAME copyright)
install(FILES examples/ai.json examples/mybot.py DESTINATION share/doc/battleship/examples)
install(DIRECTORY docs/ DESTINATION share/doc/battleship
    FILES_MATCHING PATTERN *.md PATTERN images EXCLUDE)

set(CPACK_GENERATOR TGZ)
if(EXISTS /etc/debian_version)
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Naval duel with a strong computer opponent")
set(CPACK_PACKAGE_DESCRIPTION
    "Fight a campaign, play the computer or a friend, or watch a tournament.")
set(CPACK_PACKAGE_CONTACT "The Battleship contributors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# For the example bot, and for a broker of one's own.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "python3, mosquitto")
include(CPack)
