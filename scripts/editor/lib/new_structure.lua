-- Makes a structure of the document: a file of its own in a pack, which is then loaded.

local catalogue = require "catalogue"
local document = require "document"
local editor_state = require "editor_state"
local files = require "files"
local gui = require "gui.core"
local inputs = require "inputs"
local modal = require "modal"
local pieces = require "pieces"
local popup = require "gui.popup"
local recovery = require "recovery"
local serialize = require "serialize"
local site_view = require "site_view"
local spelling = require "spelling"
local storage = require "storage"
local text_field = require "gui.text_field"

local new_structure = {}

local LINE, LABELS, LEAST_SPACING, MOST_SPACING = 30, 110, 20, 1000000

---The rows of ground that are left over an underground structure.
local COVER = 5

---@class Placing: Choice
---@field keys string[] of the definition, as Lua
---@field stands? boolean on the ground, which may be uneven

---Where a structure can go in the game's terrain, which has a sea bed only if it has `seas`.
---@return Placing[]
local function placings()
  local dry, wet, depth = { "relief < 4" }, {}, document.bounds.y + document.bounds.h
  for _, sea in ipairs(catalogue.lists.terrain[1].values.seas or {}) do
    local level = sea.level:find("^[%w_.]+$") and sea.level or ("(%s)"):format(sea.level)
    dry[#dry + 1] = "surface >= " .. level
    wet[#wet + 1] = ("surface + %d < %s"):format(math.max(depth // 2, 1), level)
  end
  local function standing(name, when)
    local keys = { "when = " .. serialize.value((when:gsub("%s+", " "))), "clears = true" }
    return { name = name, keys = keys, stands = true }
  end
  local cover = ('when = "surface > y + %d"'):format(math.max(depth, 0) + COVER)
  return {
    standing("On the surface", table.concat(dry, " and ")),
    { name = "Underground", keys = { 'y = "surface * lerp(0.2, 0.9, random)"', cover } },
    wet[1]
      and standing("On the sea bed", ("relief < 5 and (%s)"):format(table.concat(wet, " or "))),
  }
end

---@class StructureForm
---@field name string
---@field placing Placing
---@field spacing string
---@field pack Pack

---@param form StructureForm
---@return string script
---@return string? world a new file for the document, unless it is in the pack already
local function paths_of(form)
  local parts = form.pack.parts
  local is_in_pack = storage.path and pieces.short_name(storage.path, form.pack)
  return ("%s/%s.lua"):format(parts.scripts.path, form.name),
    not is_in_pack and ("%s/structures/%s.lua"):format(parts.worlds.path, form.name) or nil
end

---@param form StructureForm
---@return string?
local function problem_of(form)
  local found = spelling.find("structure", form.pack.name .. ":" .. form.name)
  local spacing, script, world = math.tointeger(tonumber(form.spacing) or 0) or 0, paths_of(form)
  if not form.name:find("^[%w_\128-\255][%w_\128-\255-]*$") then
    return "Name it with letters, digits, _ and -."
  elseif found and found.owner == form.pack.name and found.short_name == form.name then
    return ('The pack "%s" has one of that name.'):format(form.pack.name)
  elseif files.mode(script) or world and files.mode(world) then
    return "There is a file of that name, and it is never rewritten."
  elseif spacing < LEAST_SPACING or spacing > MOST_SPACING then
    return ("Give a whole number from %d to %d."):format(LEAST_SPACING, MOST_SPACING)
  end
end

---The first solid tile in the map's lowest row, which a foundation continues.
---@return string?
local function lowest_block()
  local bounds = document.bounds
  for x = bounds.x, bounds.x + bounds.w - 1 do
    local name = (document.cell(document.FRONT, x, bounds.y) or {}).tile
    if ((catalogue.named.tile[name or ""] or {}).values or {}).solid then
      return spelling.to_file("legend_entry", { tile = name }).tile
    end
  end
end

---@param form StructureForm
---@return string
local function text_of(form)
  local block = form.placing.stands and lowest_block()
  local keys = {
    "start = " .. serialize.value(pieces.short_name(assert(storage.path), form.pack)),
    "spacing = " .. math.tointeger(tonumber(form.spacing)),
    table.unpack(form.placing.keys),
  }
  keys[#keys + 1] = block and "foundation = " .. serialize.value(block) or nil
  return ("structure %s {\n  %s,\n}\n"):format(
    serialize.value(form.name),
    table.concat(keys, ",\n  ")
  )
end

---Saves the document, writes the script and reloads the packs. If they fail to load, the script is
---removed again.
---@param form StructureForm
local function finish(form)
  local script, world = paths_of(form)
  local path = assert(world or storage.path)
  if storage.would_overwrite(path) then
    error(path .. " has been changed by something else. Save the world first.", 0)
  end
  local backup = storage.save(path)
  recovery.clear()
  storage.prepare(script)
  files.write(script, text_of(form))
  storage.reload()
  if storage.pack_problem then
    os.remove(script)
    error(storage.pack_problem, 0)
  end
  site_view.is_on, site_view.number = true, 1
  editor_state.set_status(("Wrote %s%s"):format(script, backup and ", and " .. backup or ""))
end

---@param form StructureForm
---@param x number
---@param y number
---@param w number
local function draw_form(form, x, y, w)
  local left, width = x + LABELS, w - LABELS
  for row, field in ipairs({ { "name", "Name" }, { "spacing", "One in every", "tiles" } }) do
    local key, top = field[1], y + (row - 1) * LINE
    gui.label(x, top + 3, field[2])
    text_field.text("structure " .. key, left, top, width, form[key], {
      live = true,
      suffix = field[3],
      commit = function(typed)
        form[key] = typed
      end,
    })
  end
  gui.label(x, y + 2 * LINE + 3, "Where")
  if inputs.dropdown(form.placing.name, left, y + 2 * LINE, width, "open") then
    popup.choose(left, y + 3 * LINE - 6, width, placings(), function(choice)
      form.placing = choice --[[@as Placing]]
    end)
  end
  gui.label(x, y + 3 * LINE + 3, form.name ~= "" and problem_of(form) or "", gui.colors.bad, w)
end

function new_structure.start()
  local problem = pieces.problem()
  if problem then
    return modal.alert("It cannot be a structure until this is mended", problem)
  end
  local form = { name = "", placing = placings()[1], spacing = "500" }
  form.pack = storage.destination()
  local create = { label = "Create" }
  function create.run()
    finish(form)
  end
  function create.disabled()
    return problem_of(form)
  end
  modal.open({
    title = "Make a structure of it",
    text = ("It is saved in the pack %s. Its anchor, the cell 0, 0, goes at each site."):format(
      form.pack.name
    ),
    width = 500,
    height = 4 * LINE,
    body = function(x, y, w)
      draw_form(form, x, y + 4, w)
    end,
    buttons = { create, { label = "Cancel" } },
  })
  text_field.focus("structure name")
end

return new_structure
