# The Linux runtime has its own builds of SDL and the decoders, so the cases of the command-line
# suites that lean on those run on it too. The copy in the build folder finds share/loam there.
function(on_linux_runtime suite text)
  add_test(NAME ports/linux/${suite} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/tests/cli/lib"
    COMMAND "${LUA_PROGRAM}" ../${suite}.lua "${PROJECT_BINARY_DIR}/linux_runtime" "${text}")
endfunction()

on_linux_runtime(assets "plays whole and in tune")
on_linux_runtime(desktop "each renderer starts on Wayland")
on_linux_runtime(fonts "font")
on_linux_runtime(zipped_packs "a zip")
