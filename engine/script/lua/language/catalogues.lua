-- Finds a pack's PO files, and hands them to the engine.

local discover = require "packs.discover"
local files = require "files"
local native = require "native"

local catalogues = {}

local SIZE_LIMIT_MB = 32

---@class CatalogueFile: File
---@field language? string nil if the file's name is no language's code
---@field pack string the pack that it translates

---@param path string of a PO file
---@return string? code such as "pt_BR"
function catalogues.language_of(path)
  local name = select(2, files.split(path)):gsub("%.[Pp][Oo]$", ""):gsub("-", "_")
  return #name < 24 and (name .. "_"):find("^%l%l%l?[_@][%w_@]*$") and name or nil
end

---@param pack Pack
---@param assets? File[] its assets, if they have been listed
---@return CatalogueFile[]
function catalogues.list(pack, assets)
  local found = {}
  for _, file in ipairs(assets or discover.list(pack, "assets")) do
    local folder = file.relative:match("^translations/(.-)/?[^/]*$")
    if folder and files.extension(file) == "po" then
      found[#found + 1] = {
        path = file.path,
        shown = file.shown,
        language = catalogues.language_of(file.path),
        pack = folder == "" and pack.name or folder,
      }
    end
  end
  return found
end

---@param file CatalogueFile
function catalogues.load(file)
  local text, problem = native.read_file(file.path, SIZE_LIMIT_MB)
  if not file.language then
    native.report(file.shown .. ": name the file after its language's code, as es.po or pt_BR.po")
  elseif text then
    native.add_catalogue(file.shown, text, file.language, file.pack)
  else
    native.report(("%s: %s"):format(file.shown, problem))
  end
end

---Warns of catalogues that are not where they would be read.
---@param assets File[]
---@param warnings string[]
function catalogues.check_places(assets, warnings)
  for _, file in ipairs(assets) do
    if files.extension(file) == "po" and not file.relative:find("^translations/") then
      local text = "%s: warning: this is never read; move it into assets/translations"
      warnings[#warnings + 1] = text:format(file.shown)
    end
  end
end

return catalogues
