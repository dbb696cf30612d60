-- `loam new`: copies a template, and gives it the new pack's name.

local discover = require "packs.discover"
local files = require "files"
local loader = require "packs.loader"
local native = require "native"
local serialize = require "serialize"
local stubs = require "docgen.stubs"

local new_pack = {}

local EDITOR_SETTINGS = [[
{
  "runtime.version": "Lua 5.4",
  "runtime.path": ["scripts/lib/?.lua", "?.lua"],
  "runtime.pathStrict": true,
  "completion.requireSeparator": ":",
  "runtime.builtin": { "io": "disable", "os": "disable", "debug": "disable" },
  "workspace.library": [".loam"],
  "workspace.checkThirdParty": false,
  "diagnostics.disable": ["missing-fields"]
}
]]

local DESCRIPTIONS = { mod = "mod", game = "side-on game", top_down = "top-down game" }

---@class NewPackRequest
---@field data string
---@field template "mod"|"game"|"top_down"
---@field folder string
---@field game? string as it was typed

---Refuses a folder that cannot take a new pack.
---@param request { data: string, folder: string }
---@return string name
function new_pack.choose_name(request)
  local path = native.realpath(request.folder) or request.folder:gsub("/+$", "")
  local name = select(2, files.split(path)):gsub("[%c:]", "_")
  if name == "" or not utf8.len(name) then
    error(request.folder .. ": a pack is named after its folder; choose another", 0)
  elseif discover.bundled(request.data, name) or name == loader.game then
    error(
      ('%s: there is a pack named "%s" already; choose another'):format(request.folder, name),
      0
    )
  elseif files.mode(request.folder) and files.mode(request.folder) ~= "directory" then
    error(request.folder .. ": this is a file; name a new or an empty folder", 0)
  elseif #files.names(request.folder) > 0 then
    error(request.folder .. ": this folder has files in it; name a new or an empty one", 0)
  end
  return name
end

---@param request NewPackRequest
function new_pack.copy(request)
  local name = new_pack.choose_name(request)
  local words = { ['"starter"'] = serialize.value(name) }
  words['"platformer"'] = request.game and serialize.value(loader.game) or nil
  local top = ("%s/assets/templates/%s"):format(request.data, request.template)
  for _, file in ipairs(files.list({ path = top, shown = top }, assert(native.realpath(top)))) do
    local text = assert(files.read(file)):gsub('"%l+"', words)
    local path = request.folder .. "/" .. file.relative
    files.make_folder((files.split(path)))
    files.write(path, text)
  end
end

---Prefers double quotes, which are all that Windows's command prompt knows.
---@param word string
---@return string
function new_pack.shell_word(word)
  return word:find("^[%w_.:/-]+$") and word
    or not word:find('[$`"\\!]') and '"' .. word .. '"'
    or "'" .. word:gsub("'", [['\'']]) .. "'"
end

---Call with the new pack loaded.
---@param request NewPackRequest
function new_pack.finish(request)
  stubs.install(request.folder .. "/.loam")
  for name, text in pairs({
    [".luarc.json"] = EDITOR_SETTINGS,
    [".gitignore"] = "loam-output/\n",
  }) do
    if not files.mode(request.folder .. "/" .. name) then
      files.write(request.folder .. "/" .. name, text)
    end
  end
  local words = new_pack.shell_word(request.folder)
  if request.game and not discover.bundled(request.data, request.game) then
    words = words .. " --game " .. new_pack.shell_word(request.game)
  end
  local text = "Wrote a %s in %s. Try:\n  loam play %s\n  loam test %s\n"
  io.stdout:write(text:format(DESCRIPTIONS[request.template], request.folder, words, words))
  if request.template == "game" then
    io.stdout:write("For a game that is seen from above, use: loam new game DIR --top-down\n")
  end
end

return new_pack
