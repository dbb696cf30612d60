-- Exports games with no toolchain. The exporter is a copy of the program, whose runtimes are small
-- stand-ins, and the program itself takes the place of the Linux one once a zip is unpacked.

local support = require "support"

local exports = {}

local quote = support.quote

exports.KILN = support.root .. "/docs/examples/kiln"

exports.RUNTIMES = {
  ["linux/loam"] = "the program",
  ["linux/licences/lua.txt"] = "Lua's licence",
  ["windows/loam.exe"] = "not a program",
  ["windows/licences/lua.txt"] = "Lua's licence",
  ["web/index.html"] = '<title>{{title}}</title><img alt="{{title}}">',
  ["web/loam.js"] = "",
  ["web/loam.wasm"] = "",
  ["web/runtime/store.js"] = "",
  ["web/licences/lua.txt"] = "Lua's licence",
}

---Gives a copy of the program, in copy/, stand-ins for the runtimes.
function exports.add_runtimes()
  support.shell("rm -f copy/share/loam/runtimes")
  for name, text in pairs(exports.RUNTIMES) do
    support.write("copy/share/loam/runtimes/" .. name, text)
  end
end

---@param ... string the words after `loam export`
---@return table command
function exports.command(...)
  if not support.read("copy/loam") then
    local line = "mkdir -p copy/share/loam && cp %s copy/loam && ln -s %s/* copy/share/loam"
    local data = support.program:match("^.*/") .. "share/loam"
    support.shell(line:format(quote(support.program), quote(data)))
    exports.add_runtimes()
  end
  return { program = "copy/loam", "export", ... }
end

---@param zip string
---@return string names one to a line
function exports.names(zip)
  return "\n" .. support.shell("LC_ALL=C.UTF-8 unzip -Z1 " .. quote(zip)) .. "\n"
end

---Exports a game for Linux, and unpacks it into a folder with an awkward name.
---@param ... string the game, and any options
---@return string program
function exports.unpacked(...)
  support.run(0, exports.command("--for=linux", "-o", "game.zip", ...))
  local folder = quote("my gámes 100%")
  support.shell(("rm -rf %s; LC_ALL=C.UTF-8 unzip -q game.zip -d %s"):format(folder, folder))
  local program = support.shell(("find %s -type f -perm -u+x"):format(folder))
  support.equal(support.read(program), exports.RUNTIMES["linux/loam"])
  support.shell(("cp %s %s"):format(quote(support.program), quote(program)))
  return program
end

---Writes the smallest of games into tiny/.
---@param fields? string more fields of its definition
---@param script? string
function exports.tiny_game(fields, script)
  support.files({
    ["tiny/pack.lua"] = 'return { version = "1.2" }',
    ["tiny/worlds/start.lua"] = "return {}",
    ["tiny/scripts/game.lua"] = ('game "tiny" { title = "Tiny", world = "start", %s }\n%s'):format(
      fields or "",
      script or ""
    ),
  })
end

return exports
