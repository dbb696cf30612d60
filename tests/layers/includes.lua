-- Checks that each of the engine's folders includes only the folders that engine/CMakeLists.txt
-- gives it, and that only platform/ has the operating system's headers and the compiler's
-- extensions.

local lfs = require "lfs"

local engine = assert(arg[1], "name the engine's folder")

local PORTABLE = {}
for name in ([[
  assert ctype errno float inttypes limits math stdalign stdarg stdatomic stdbool stddef
  stdint stdio stdlib string time
  SDL SDL_mixer SDL_ttf cJSON expat lauxlib lua lualib sqlite3 stb_image stb_image_write
  stb_rect_pack utf8proc vorbis/vorbisfile zip zlib zstd zstd_errors
]]):gmatch("%S+") do
  PORTABLE[name .. ".h"] = true
end

local function read(path)
  local file <close> = assert(io.open(path, "rb"))
  return file:read("a")
end

-- By library: itself, and all that it uses directly or through others.
local reach = {}
for folder, used in read(engine .. "/CMakeLists.txt"):gmatch("\nloam_folder%(([^%s)]+)([^)]*)%)") do
  local own = { [(folder:gsub("/", "_"))] = true }
  for name in used:gmatch("%S+") do
    for below in pairs(reach[name] or {}) do
      own[below] = true
    end
  end
  reach[folder:gsub("/", "_")] = own
end

local function library_of(path)
  local top, inner = path:match("^([^/]+)/([^/]*)")
  return reach[("%s_%s"):format(top, inner)] and top .. "_" .. inner or top
end

local function fault_in(path, line)
  local library = library_of(path)
  local own, system = line:match('^#%s*include "(.-)"'), line:match("^#%s*include <(.-)>")
  if own and not reach[library][library_of(own) or ""] then
    return ("%s may not use %s"):format(library, own)
  elseif library ~= "platform" and system and not PORTABLE[system] then
    return ("only platform/ may include <%s>"):format(system)
  elseif library ~= "platform" and (line:find("__attribute__") or line:find("__builtin_")) then
    return "a compiler's extension belongs in platform/compiler.h"
  end
end

assert(fault_in("sim/world.c", '#include "life/module.h"'))
assert(fault_in("life/model/plants.c", '#include "sim/world.h"'))
assert(fault_in("store/save.c", "#include <unistd.h>"))
assert(not fault_in("life/module.c", '#include "base/memory.h"'))

local checked, faults = 0, 0

local function check(path)
  if lfs.attributes(engine .. "/" .. path, "mode") == "directory" then
    for name in lfs.dir(engine .. "/" .. path) do
      if not name:find("^%.") then
        check(path == "" and name or path .. "/" .. name)
      end
    end
  elseif path:find("%.[ch]$") then
    local number = 0
    for line in read(engine .. "/" .. path):gmatch("([^\n]*)\n") do
      number = number + 1
      local fault = fault_in(path, line)
      if fault then
        print(("engine/%s:%d: %s"):format(path, number, fault))
        faults = faults + 1
      end
    end
    checked = checked + 1
  end
end

check("")
print(("%d files, %d faults"):format(checked, faults))
os.exit(checked > 0 and faults == 0)
