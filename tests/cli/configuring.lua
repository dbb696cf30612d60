-- What CMake needs of a system's libraries.

local support = require "support"
local case, shell = support.case, support.shell

-- Copies every .pc file into "pc", and gives the command that configures with those alone.
local function with_own_pc_files()
  shell("mkdir pc")
  for folder in shell("pkg-config --variable pc_path pkg-config"):gmatch("[^:]+") do
    shell(("cp -nL %s/*.pc pc 2>/dev/null || true"):format(support.quote(folder)))
  end
  local words = { program = "cmake", "-S", support.root, "-B", "build" }
  words.PKG_CONFIG_LIBDIR, words.PKG_CONFIG_PATH = shell("pwd") .. "/pc", ""
  return words
end

case("LuaFileSystem and stb are found without the .pc files that only Debian adds", function()
  local words = with_own_pc_files()
  shell("rm -f pc/stb.pc pc/*-filesystem.pc")
  support.run(0, words)
end)

case("an SDL that is too old is refused", function()
  local words = with_own_pc_files()
  local old = support.read("pc/sdl2.pc"):gsub("\nVersion:[^\n]*", "\nVersion: 2.0.18")
  support.write("pc/sdl2.pc", old)
  local out, err = support.run(1, words)
  support.has(out .. err, "sdl2 >= 2.0.20")
end)

support.main()
