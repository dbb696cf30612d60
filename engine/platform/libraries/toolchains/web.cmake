# Cross-compiles to WebAssembly, with the Emscripten that scripts/runtimes.sh installs in TOOLS.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(EMSCRIPTEN TRUE)
file(GLOB EMSCRIPTEN_ROOT "${TOOLS}/emscripten/lib/emscripten-*")
set(bin "${TOOLS}/emscripten/bin")

# emcc takes longer to start than clang takes over most files, so it only links. These flags are
# those that `emcc --cflags -sSUPPORT_LONGJMP=wasm` prints.
set(CMAKE_C_COMPILER "${bin}/clang")
set(CMAKE_AR "${bin}/llvm-ar" CACHE FILEPATH "")
set(CMAKE_RANLIB "${bin}/llvm-ranlib" CACHE FILEPATH "")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
string(JOIN " " CMAKE_C_FLAGS_INIT
  --no-default-config --target=wasm32-unknown-emscripten -DEMSCRIPTEN -fignore-exceptions
  "\"--sysroot=${EMSCRIPTEN_ROOT}/cache/sysroot\"" -Xclang -iwithsysroot/include/compat
  -mllvm -combiner-global-alias-analysis=false -mllvm -wasm-enable-sjlj -mllvm -disable-lsr)

# conda-forge's Emscripten comes with a Binaryen that is too old for it, so a newer one is named.
string(JOIN " " CMAKE_C_LINK_EXECUTABLE
  "env \"EM_BINARYEN_ROOT=${TOOLS}/binaryen\" \"PATH=${bin}:/usr/bin:/bin\" emcc -Wno-version-check"
  "<LINK_FLAGS> <OBJECTS> -o <TARGET> <LINK_LIBRARIES>")
set(CMAKE_EXECUTABLE_SUFFIX_C .js)

# Lua's errors are longjmps, which WebAssembly's own exceptions make quicker than JavaScript's do.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-sSUPPORT_LONGJMP=wasm -sDEFAULT_TO_CXX=0 -sASSERTIONS=0")

include("${CMAKE_CURRENT_LIST_DIR}/search_paths.cmake")
