# Finds the system's fonts and stages them, with their licences, in fonts/ beside the assets.

set(font_folders /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
    $ENV{HOME}/Library/Fonts /Library/Fonts /System/Library/Fonts $ENV{WINDIR}/Fonts)
set(fallback_fonts DejaVuSans.ttf NotoSans-Regular.ttf LiberationSans-Regular.ttf
    segoeui.ttf Arial.ttf arial.ttf)
set(staged_fonts ${PROJECT_BINARY_DIR}/fonts)
file(MAKE_DIRECTORY ${staged_fonts})

set(installed_fonts "")
foreach(folder IN LISTS font_folders)
    file(GLOB_RECURSE found ${folder}/*.otf ${folder}/*.ttf)
    list(APPEND installed_fonts ${found})
endforeach()

# stage_font(ROLE DEBIAN-PACKAGE file-name...): the first file that is installed is used.
function(stage_font role package)
    foreach(name IN LISTS ARGN fallback_fonts)
        set(matches ${installed_fonts})
        list(FILTER matches INCLUDE REGEX "/${name}$")
        if(NOT matches)
            continue()
        endif()
        list(GET matches 0 font)
        configure_file(${font} ${staged_fonts}/${role}.font COPYONLY)
        if(NOT name IN_LIST ARGN)
            message(STATUS "${package} is not installed, so ${name} stands in")
        elseif(EXISTS /usr/share/doc/${package}/copyright)
            configure_file(/usr/share/doc/${package}/copyright ${staged_fonts}/${package}.licence COPYONLY)
        endif()
        return()
    endforeach()
    message(WARNING "No font was found for ${role}. Install ${package}.")
endfunction()

stage_font(title fonts-allerta allerta_stencil.otf AllertaStencil-Regular.ttf)
stage_font(text fonts-cabin Cabin-Medium.otf Cabin-Medium.ttf)
stage_font(strong fonts-league-spartan LeagueSpartan-SemiBold.otf LeagueSpartan-SemiBold.ttf)
stage_font(typed fonts-courier-prime "Courier Prime Bold.otf" CourierPrime-Bold.ttf)
stage_font(world-text fonts-inter Inter-Medium.otf Inter-Medium.ttf)
stage_font(world-strong fonts-inter Inter-Bold.otf Inter-Bold.ttf)
