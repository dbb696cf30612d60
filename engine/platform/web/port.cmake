# The browser's build: how `loam` is linked, and the JavaScript that goes beside it.

# Emscripten has POSIX's clocks, and its files, in memory.
target_sources(platform PRIVATE platform/posix/clock.c platform/posix/file.c platform/posix/path.c)
target_link_libraries(platform PUBLIC PkgConfig::SDL PkgConfig::ZIP)

# Every library inherits these. The software renderer needs the vectors; and the warning, of newer
# versions of clang, is about C++, where an enumeration's constants are not plain integers.
target_compile_options(platform PUBLIC -msimd128 -Wno-enum-float-conversion)

# runtime/engine.js is all that uses these.
set(functions main malloc free web_unzip web_frame web_request web_release_keys)
set(methods FS JSEvents UTF8ToString stringToNewUTF8 callMain specialHTMLTargets)
list(TRANSFORM functions PREPEND _)
list(JOIN functions "," functions)
list(JOIN methods "," methods)

target_link_options(loam PRIVATE
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINVOKE_RUN=0 -sFORCE_FILESYSTEM
  -sEXPORTED_FUNCTIONS=${functions} -sEXPORTED_RUNTIME_METHODS=${methods}
  -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=32MB -sSTACK_SIZE=8MB
  # A stack that overflows then leaves the memory, which is a trap, and overwrites nothing.
  -Wl,--stack-first
  # For watchdog.c.
  -Wl,--wrap=sbrk)

install(FILES $<TARGET_FILE:loam> $<TARGET_FILE_DIR:loam>/loam.wasm DESTINATION . COMPONENT runtime)
install(DIRECTORY platform/web/runtime DESTINATION . COMPONENT runtime PATTERN *.d.ts EXCLUDE)
install(DIRECTORY platform/web/page/ DESTINATION . COMPONENT runtime OPTIONAL)
