-- `loam pack`: chooses the files that go in a pack's zip, and names the zip.

local files = require "files"
local loader = require "packs.loader"
local native = require "native"
local zipped = require "packs.zipped"

local packer = {}

---How the names begin, in small letters, of the documents that travel with a pack.
local DOCUMENTS =
  { "readme", "licence", "license", "copying", "notice", "credits", "authors", "changelog" }

---The description in assets/templates/mod/pack.lua.
local TEMPLATE_DOC = "What this mod does, in a line."

---Litter that `files.is_litter` lets through, as patterns for a path in small letters.
local LITTER = {
  "%.bak$",
  "%.orig$",
  "%.swp$",
  "%.tmp$",
  "%.zip$",
  "/thumbs%.db$",
  "/desktop%.ini$",
  "/loam%-output$",
  "/loam%-output/",
}

---@param relative string
---@return boolean
function packer.is_litter(relative)
  for _, pattern in ipairs(LITTER) do
    if ("/" .. relative):lower():find(pattern) then
      return true
    end
  end
  return false
end

---@param name string
---@return boolean
local function is_document(name)
  for _, start in ipairs(DOCUMENTS) do
    if name:lower():sub(1, #start) == start then
      return true
    end
  end
  return false
end

---@param typed string
---@return Pack
local function pack_to_zip(typed)
  local pack = loader.target.pack
  if not pack or loader.target.file or loader.target.part then
    error(typed .. ": name the folder of a whole pack", 0)
  elseif pack.bundled then
    error(typed .. ": this pack comes with Loam; name the folder of a pack of your own", 0)
  elseif native.zip_of(pack.home.path) then
    error(typed .. ": this is zipped already; name the folder of a pack", 0)
  end
  return pack
end

---A file at the top of the pack, or all the files of a folder there.
---@param pack Pack
---@param name string
---@return File[] files whose `relative` is within the pack
local function files_at(pack, name)
  local top, fence = files.inside(pack.home, name), assert(native.realpath(pack.home.path))
  if files.mode(top.path) ~= "directory" then
    top.relative = name
    return { files.is_within(top, fence) and files.mode(top.path) == "file" and top or nil }
  end
  local found = files.list(top, fence)
  for _, file in ipairs(found) do
    file.relative = name .. "/" .. file.relative
  end
  return found
end

---What travels with a pack that is not bundled.
---@param pack Pack
---@return File[] files whose `relative` is within the pack
---@return string[] left_out what is at the top of its folder, and is neither litter nor among them
function packer.files_of(pack)
  local found, left_out = {}, {}
  for _, name in ipairs(files.names(pack.home.path)) do
    if name == "pack.lua" or pack.parts[name] or is_document(name) then
      for _, file in ipairs(files_at(pack, name)) do
        found[#found + 1] = not packer.is_litter(file.relative) and file or nil
      end
    elseif not packer.is_litter(name) then
      left_out[#left_out + 1] = name
    end
  end
  for _, file in ipairs(found) do
    if not utf8.len(file.relative) or file.relative:find("[%c\\]") then
      local text = "%s: a name in a zip must be UTF-8, with no backslash or control code; rename it"
      native.report(text:format(file.shown))
    end
  end
  return found, left_out
end

---An entry of a zip that is to be written. It has one of `path`, `data` and `files`.
---@class ZipFile
---@field name string
---@field path? string of a file to copy
---@field data? string its contents
---@field files? ZipFile[] the entries of a zip within the zip
---@field executable? true

---@class PackPlan
---@field name string
---@field folder string as it was typed
---@field file_name string the zip's default name
---@field files ZipFile[]
---@field left_out string[]
---@field warning? string
---@field needed string[] the paths of the packs that a player must have too, but for bundled ones

---The packs that it cannot load without, which leaves out the `optional` ones.
---@param pack Pack
---@return string[] paths
local function needed_by(pack)
  local paths, found, seen = {}, { pack }, { [pack] = true }
  for _, each in ipairs(found) do
    for _, name in ipairs(each.depends or {}) do
      local needed = loader.packs[name]
      if not seen[needed] then
        found[#found + 1], seen[needed] = needed, true
        paths[#paths + 1] = not needed.bundled and needed.home.path or nil
      end
    end
  end
  return paths
end

---Call with the pack loaded. Its files go in a wrapper folder, which keeps the name of a pack that
---is named after its folder.
---@param typed string
---@return PackPlan
function packer.plan(typed)
  local pack = pack_to_zip(typed)
  local stem = pack.version == "0" and pack.name or pack.name .. "-" .. pack.version
  local file_name = zipped.file_name(stem) .. ".zip"
  local found, left_out = packer.files_of(pack)
  ---@type PackPlan
  local plan = {
    name = pack.name,
    folder = typed,
    file_name = file_name,
    files = {},
    left_out = left_out,
    needed = needed_by(pack),
    warning = pack.doc == TEMPLATE_DOC
        and typed .. "/pack.lua:1: doc: warning: this is still the template's; players will see it"
      or nil,
  }
  for i, file in ipairs(found) do
    plan.files[i] = { path = file.path, name = zipped.file_name(pack.name) .. "/" .. file.relative }
  end
  if #plan.files == 0 then
    error(typed .. ": there is nothing here to pack", 0)
  end
  return plan
end

---Call with the new zip loaded.
---@param plan PackPlan
function packer.check_zip(plan)
  local name = loader.target.pack.name
  if name ~= plan.name then
    local text = '%s: the pack "%s" would be named "%s" in a zip; give it a name in its pack.lua'
    error(text:format(plan.folder, plan.name, name), 0)
  end
end

return packer
