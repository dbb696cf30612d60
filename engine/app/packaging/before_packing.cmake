# Without this tool, cpack would go on and make a package that names no dependencies.
find_program(shlibdeps dpkg-shlibdeps)
if(CPACK_GENERATOR STREQUAL "DEB" AND NOT shlibdeps)
  message(FATAL_ERROR "A .deb needs dpkg-shlibdeps, from dpkg-dev. scripts/package.sh installs it.")
endif()

# The package is for every user, whatever the umask of the one who makes it.
execute_process(COMMAND chmod -R u=rwX,go=rX "${CPACK_TEMPORARY_DIRECTORY}"
  COMMAND_ERROR_IS_FATAL ANY)
