# What `cmake --install` copies, and the Debian package that `cpack` makes of it. The program looks
# for ../share/loam, so the folders' names are fixed and the tree can be moved whole.

set(top "${PROJECT_SOURCE_DIR}")
set(no_litter REGEX "/([.#][^/]*|[^/]*~|[^/]*\\.bak|loam-output)$" EXCLUDE)

install(PROGRAMS $<TARGET_FILE:loam> DESTINATION bin)
install(DIRECTORY "${top}/assemblages" "${top}/worlds" DESTINATION share/loam ${no_litter})
install(DIRECTORY "${top}/scripts" DESTINATION share/loam ${no_litter} PATTERN "*.sh" EXCLUDE)
install(DIRECTORY "${top}/assets" DESTINATION share/loam ${no_litter}
  REGEX "/assets/source$" EXCLUDE)
install(DIRECTORY "${top}/tests/scenarios" DESTINATION share/loam/tests ${no_litter})
# The launcher has its own copy of the examples, as some systems leave out share/doc.
install(DIRECTORY "${top}/docs/examples" DESTINATION share/loam ${no_litter})
install(DIRECTORY "${top}/engine/script/lua/" DESTINATION share/loam/engine ${no_litter})
install(FILES "${data}/font.otf" "${data}/unifont.otf" "${data}/unifont_upper.otf"
  DESTINATION share/loam)
# Those runtimes that scripts/runtimes.sh has built.
install(DIRECTORY "${PROJECT_BINARY_DIR}/runtimes" DESTINATION share/loam
  PATTERN loam PERMISSIONS OWNER_WRITE OWNER_READ OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
    WORLD_READ WORLD_EXECUTE)

install(FILES "${top}/README.md" DESTINATION share/doc/loam)
install(DIRECTORY "${top}/docs" DESTINATION share/doc/loam ${no_litter})
install(FILES loam.desktop DESTINATION share/applications)
install(FILES "${top}/assets/core/icon.png" RENAME loam.png
  DESTINATION share/icons/hicolor/32x32/apps)
install(FILES loam.png DESTINATION share/icons/hicolor/256x256/apps)

install(CODE "
  set(program [[$<TARGET_FILE:loam>]])
  set(scratch [[${CMAKE_CURRENT_BINARY_DIR}]])
  include([[${CMAKE_CURRENT_SOURCE_DIR}/man_page.cmake]])")

# Others' work that is copied in goes with its licence. Only installing and exporting need that.
function(install_licence name debian_package)
  string(TOUPPER "LOAM_${name}_LICENCE" setting)
  find_file(${setting} NAMES ${name} copyright LICENSE NO_DEFAULT_PATH
    PATHS /usr/share/doc/${debian_package} /usr/share/licenses/${name} ${ARGN}
    DOC "The licence of ${name}, to install with it")
  if(${setting})
    configure_file("${${setting}}" "${data}/licences/${name}.txt" COPYONLY)
    install(FILES "${data}/licences/${name}.txt" DESTINATION share/loam/licences)
  else()
    install(CODE "message(FATAL_ERROR
      \"The licence of ${name} was not found. Configure with -D${setting}=FILE.\")")
  endif()
endfunction()

install_licence(stb libstb-dev)
install_licence(spleen fonts-spleen)
install_licence(unifont fonts-unifont)
install_licence(GPL-2 fonts-unifont /usr/share/common-licenses) # which that of Unifont refers to
if(LUA_ARCHIVE AND LFS_ARCHIVE)
  install_licence(lua liblua5.4-dev)
  install_licence(luafilesystem lua-filesystem-dev)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "Loam <loam@loam.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "2D game engine whose content is Lua")
set(CPACK_PACKAGE_DESCRIPTION "Enemies, rules and tests are Lua files, which reload into the running game.
It comes with an editor, the platformer Tumble and the survival game Wildmark.")
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_SOURCE_DIR}/before_packing.cmake")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
# SDL loads it as it runs, if it is there. Without it Loam draws in software.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libgl1)
include(CPack)
