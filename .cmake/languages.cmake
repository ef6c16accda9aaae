# Compiles each translation into locale/, beside the assets.

find_program(MSGFMT msgfmt REQUIRED)
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/languages/*.po)
set(catalogues "")
foreach(translation IN LISTS translations)
    cmake_path(GET translation STEM language)
    set(folder locale/${language}/LC_MESSAGES)
    set(catalogue ${PROJECT_BINARY_DIR}/${folder}/battleship.mo)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${folder})
    add_custom_command(OUTPUT ${catalogue} DEPENDS ${translation}
        COMMAND ${MSGFMT} --check-format --output-file=${catalogue} ${translation} VERBATIM)
    install(FILES ${catalogue} DESTINATION share/battleship/${folder})
    list(APPEND catalogues ${catalogue})
endforeach()
add_custom_target(languages DEPENDS ${catalogues})
add_dependencies(battleship languages)
