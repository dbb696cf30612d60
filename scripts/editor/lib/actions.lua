-- The editor's actions, with their keyboard shortcuts. The toolbar's buttons run them too.

local backend = require "backend"
local camera = require "camera"
local dialogs = require "dialogs"
local document = require "document"
local editor_state = require "editor_state"
local gui = require "gui.core"
local modal = require "modal"
local pieces = require "pieces"
local problems = require "problems"
local selection = require "selection"
local site_view = require "site_view"
local storage = require "storage"
local text_field = require "gui.text_field"
local viewport = require "viewport"
local world_writer = require "world_writer"

local actions = {}

---@class EditorAction
---@field keys string[] tooltips show the first
---@field doc string
---@field run function
---@field anywhere? boolean the shortcut works even while a text field has the focus

---@type table<string, EditorAction>
actions.all = {}

---@param name string
---@param keys string
---@param doc string
---@param run function
---@param anywhere? boolean
local function define(name, keys, doc, run, anywhere)
  actions.all[name] = { keys = {}, doc = doc, run = run, anywhere = anywhere }
  for key in keys:gmatch("%S+") do
    table.insert(actions.all[name].keys, key)
  end
end

define("new", "ctrl+n", "Start a new world", dialogs.new, true)
define("open", "ctrl+o", "Open a world", dialogs.open, true)
define("save", "ctrl+s", "Save", dialogs.save, true)
define("save_as", "ctrl+shift+s", "Save under another name", dialogs.save_as, true)
define("copy", "ctrl+c", "Copy", selection.copy)
define("turn", "x", "Turn it round", selection.flip)
define("delete", "delete backspace", "Delete", selection.delete)

for name, keys in pairs({ undo = "ctrl+z", redo = "ctrl+y ctrl+shift+z" }) do
  define(name, keys, (name:gsub("^.", string.upper)), function()
    editor_state.region = nil
    document[name]()
  end)
end

define("cut", "ctrl+x", "Cut", function()
  selection.copy()
  selection.delete()
end)

define("paste", "ctrl+v", "Paste under the pointer", function()
  local at = viewport.pointer or camera
  selection.paste(math.floor(at.x), math.floor(at.y))
end)

define("select_all", "ctrl+a", "Select all", function()
  editor_state.tool = "select"
  selection.select_region(document.bounds)
end)

define("escape", "escape", "Select nothing", function()
  editor_state.tool = (editor_state.selected[1] or editor_state.region or editor_state.picking)
      and editor_state.tool
    or "select"
  editor_state.deselect()
  editor_state.subject = "world"
end)

define("search", "ctrl+f", "Search the palette", function()
  text_field.focus("search")
end, true)

---@param in_place boolean a piece of a structure is played in the game's endless world
local function play(in_place)
  local problem = problems.missing_root_component()
  if not problem and in_place and pieces.role() then
    problem = not site_view.update() and site_view.problem or backend("play_site")
  elseif not problem then
    local draft = { world_file = world_writer.world_file(), name = storage.world_name() }
    problem = select(2, pcall(backend, "play", draft))
  end
  if problem then
    editor_state.shows_problems = true
    modal.alert("It cannot be played until this is mended", tostring(problem))
  end
end

define("play", "f9", "Play from here", function()
  play(true)
end, true)

define("play_alone", "shift+f9", "Play a piece of a structure by itself", function()
  play(false)
end, true)

define("preview", "p", "Preview a piece of a structure in the land", function()
  site_view.is_on = pieces.role() ~= nil and not site_view.is_on
end)

define("anchor", "a", "Make the cell under the pointer 0, 0", function()
  local at = viewport.pointer
  if at and pieces.has_land() then
    local x, y = math.floor(at.x), math.floor(at.y)
    editor_state.deselect()
    pieces.move_anchor(x, y)
    camera.look_at(camera.x - x, camera.y - y)
    editor_state.set_status("That cell is now 0, 0: a structure's anchor.")
  end
end)

define("fit", "home", "Show the whole world", function()
  camera.fit(camera.FARTHEST)
end)

for name, how in pairs({ zoom_in = { "= + shift+=", 1 }, zoom_out = { "-", -1 } }) do
  define(name, how[1], "Zoom", function()
    local rect = camera.rect
    camera.zoom(how[2], rect.x + rect.w / 2, rect.y + rect.h / 2)
  end)
end

for side, step in pairs({ left = { -1, 0 }, right = { 1, 0 }, up = { 0, 1 }, down = { 0, -1 } }) do
  define("nudge_" .. side, "shift+" .. side, "Move the selection", function()
    selection.nudge(step[1], step[2])
  end)
end

for name, how in pairs({
  grid = { "g", "Show the grid" },
  snap = { "n", "Snap entities to cells" },
}) do
  define(name, how[1], how[2], function()
    editor_state[name] = not editor_state[name]
  end)
end

for layer, name in ipairs({ "front", "back" }) do
  define(name, tostring(layer), "Work on that layer", function()
    editor_state.layer = layer
  end)
end

---In the toolbar's order.
actions.TOOLS = {
  { "select", "v", "Click or drag to select; Shift adds" },
  { "brush", "b", "Paint tiles and liquids, or place entities" },
  { "rectangle", "r", "Drag out a rectangle" },
  { "fill", "f", "Fill an area" },
  { "erase", "e", "Erase" },
  { "pick", "i", "Take up what is there. So does Alt with any tool" },
}

for _, tool in ipairs(actions.TOOLS) do
  define(tool[1], tool[2], tool[3], function()
    editor_state.tool, editor_state.subject = tool[1], tool[1] == "select" and "world" or "brush"
    editor_state.deselect()
  end)
end

---@param name string
function actions.run(name)
  text_field.finish()
  actions.all[name].run()
  document.commit()
  editor_state.sync_with_document()
end

---@param name string
---@return string
function actions.tip(name)
  local action = actions.all[name]
  return ("%s (%s)"):format(action.doc, (action.keys[1]:gsub("%f[%w]%l", string.upper)))
end

---@type table<string, string>
local by_key = {}
for name, action in pairs(actions.all) do
  for _, key in ipairs(action.keys) do
    by_key[key] = name
  end
end

function actions.handle_keys()
  repeat
    local event = gui.take_event(function(event)
      local name = event.type == "key" and by_key[event.key]
      return name
        and (
          actions.all[name].anywhere and not event.again
          or not actions.all[name].anywhere and not text_field.focused()
        )
    end)
    if event then
      actions.run(by_key[event.key])
    end
  until not event
end

return actions
