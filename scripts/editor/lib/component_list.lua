-- The inspector's editable list of components, for an entity, the brush, the root or a new
-- assemblage.

local backend = require "backend"
local catalogue = require "catalogue"
local game_conventions = require "game_conventions"
local gui = require "gui.core"
local icons = require "icons"
local immutable = require "immutable"
local inputs = require "inputs"
local popup = require "gui.popup"
local serialize = require "serialize"
local spelling = require "spelling"
local widgets = require "gui.widgets"

local component_list = {}

local colors = gui.colors
local ROW = 24

---The keys of an entry that are not components.
local OWN_KEYS = { assemblage = true, x = true, y = true, centered = true, known_as = true }

---@class ComponentList
---@field id string
---@field base table the components that it has before its overrides
---@field overrides table
---@field change fun(edit: fun(overrides: table): table)
---@field pick? fun(done: fun(name?: string))
---@field is_root? boolean the game needs all of its `base`

---The components that the user has expanded (true) or collapsed (false).
---@type table<string, boolean?>
local opened = {}

---@param self ComponentList
---@param name string
---@param key string
---@param value any
---@param excluded? string a field that cannot be given along with it
local function set_field(self, name, key, value, excluded)
  self.change(function(overrides)
    local fields = immutable.with(type(overrides[name]) == "table" and overrides[name], key, value)
    if excluded and value then
      fields[excluded] = nil
    end
    return immutable.with(overrides, name, (next(fields) or not self.base[name]) and fields or nil)
  end)
end

---@param self ComponentList
---@param name string
---@param value table|false|nil
local function set_component(self, name, value)
  self.change(function(overrides)
    return immutable.with(overrides, name, value)
  end)
end

---@param self ComponentList
---@param name string
---@param schema FieldDescription
---@param given table
---@return Input
local function input_for(self, name, schema, given)
  local value = given[schema.name]
  if value == nil and not given[schema.excludes] then
    value = (self.base[name] or {})[schema.name]
  end
  if value == nil then
    value = schema.default
  end
  local function set(new)
    set_field(self, name, schema.name, new, schema.excludes)
  end
  return {
    id = ("%s/%s/%s"):format(self.id, name, schema.name),
    schema = schema,
    value = value,
    overridden = given[schema.name] ~= nil,
    set = set,
    check = function(new)
      local problem = backend("check", { [name] = { [schema.name] = new } })
      return problem and problem:match("^[^:]*: (.*)")
    end,
    pick = self.pick and function()
      self.pick(set)
    end,
  }
end

---@param self ComponentList
---@param name string
---@param x number
---@param y number
---@param w number
---@return number bottom
local function draw_fields(self, name, x, y, w)
  local schema, given = catalogue.components[name], self.overrides[name]
  given = type(given) == "table" and given or {}
  local unknown = immutable.copy(given)
  y = schema.doc and gui.paragraph(x, y, w, schema.doc, colors.faint) + 6 or y
  for _, each in ipairs(schema.fields) do
    if not each.output then
      y = inputs.row(input_for(self, name, each, given), x, y, w)
      unknown[each.name] = nil
    end
  end
  for key, value in immutable.sorted_pairs(unknown) do
    gui.label(x, y + 2, ("%s = %s"):format(key, serialize.value(value)), colors.bad, w - 20)
    if icons.flat_button("cross", x + w - 18, y, "There is no such field. Remove it") then
      set_field(self, name, key, nil)
    end
    y = y + ROW
  end
  return y
end

---A component starts expanded if it is overridden, comes from a mod, or is set by other worlds.
---@param self ComponentList
---@param name string
---@param x number
---@param y number
---@param w number
---@return number bottom
local function draw_component(self, name, x, y, w)
  local schema, given = catalogue.components[name], self.overrides[name]
  local game = catalogue.game()
  local from_mod = schema
    and schema.pack ~= "engine"
    and not (game and catalogue.reach[game.pack][schema.pack])
  local often_set = self.is_root and game_conventions.on_root
    or game_conventions.overridden[self.overrides.assemblage]
    or {}
  local open = schema
    and given ~= false
    and (opened[name] or opened[name] == nil and (given ~= nil or from_mod or often_set[name]))
  gui.box(x, y, w, ROW, gui.hovered(x, y, w - ROW, ROW) and colors.hover or colors.raised)
  icons.draw(open and "open" or "shut", x + 3, y + 5, colors.faint)
  local text_color = not schema and colors.bad
    or given == false and colors.dim
    or given and colors.accent
  gui.label(
    x + 20,
    y + 4,
    name .. (given == false and " (removed)" or ""),
    text_color or colors.text,
    w - 44
  )
  popup.tip(
    x,
    y,
    w - ROW,
    ROW,
    not schema and spelling.unknown_note("component", name) or not open and schema.doc or nil
  )
  if gui.clicked(x, y, w - ROW, ROW) then
    opened[name] = not open
  elseif
    given == false and icons.flat_button("reset", x + w - 22, y + 2, "Put it back", colors.accent)
  then
    set_component(self, name, nil)
  elseif
    given ~= false
    and not (self.is_root and self.base[name])
    and icons.flat_button("cross", x + w - 22, y + 2, "Remove this component")
  then
    if self.base[name] then
      set_component(self, name, false)
    else
      set_component(self, name, nil)
    end
  end
  return open and draw_fields(self, name, x + 6, y + ROW + 5, w - 8) + 2 or y + ROW + 3
end

---@param self ComponentList
---@param name string
local function add_component(self, name)
  opened[name] = true
  set_component(self, name, {})
end

---Draws a suggestion to add a component that the game's other worlds have on their root.
---@param self ComponentList
---@param name string
---@param x number
---@param y number
---@param w number
---@return number bottom
local function draw_suggestion(self, name, x, y, w)
  gui.box(x, y, w, ROW, colors.edge)
  gui.box(x + 1, y + 1, w - 2, ROW - 2, gui.hovered(x, y, w, ROW) and colors.raised or colors.panel)
  icons.draw("plus", x + 3, y + 5, colors.cool)
  gui.label(x + 20, y + 4, name, colors.cool, w - 24)
  if gui.clicked(x, y, w, ROW) then
    add_component(self, name)
  end
  local doc = catalogue.components[name].doc
  return gui.paragraph(x + 6, y + ROW + 3, w - 8, doc or "", colors.dim) + 6
end

---The packs' components before the engine's, and each by name.
---@param set table<string, any>
---@return string[]
local function in_order(set)
  local own, engines = {}, {}
  for name in immutable.sorted_pairs(set) do
    table.insert((catalogue.components[name] or {}).pack == "engine" and engines or own, name)
  end
  return table.move(engines, 1, #engines, #own + 1, own)
end

---@param self ComponentList
---@param x number
---@param y number
---@param w number
---@return number bottom
function component_list.draw(self, x, y, w)
  local names, absent, position = {}, {}, catalogue.engine_component("position")
  for name in pairs(self.base) do
    names[name] = catalogue.components[name] and name ~= position or nil
  end
  for name in pairs(self.overrides) do
    names[name] = type(name) == "string" and not OWN_KEYS[name] or nil
  end
  if widgets.button(x, y, w, ROW, "Add a component") then
    for _, name in ipairs(in_order(catalogue.components)) do
      absent[#absent + 1] = not names[name] and name ~= position and catalogue.components[name]
        or nil
    end
    popup.choose(x, y + ROW + 2, w, absent, function(choice)
      add_component(self, choice.name)
    end)
  end
  y = y + ROW + 8
  for _, name in ipairs(in_order(self.is_root and game_conventions.on_root or {})) do
    y = names[name] and y or draw_suggestion(self, name, x, y, w)
  end
  for _, name in ipairs(in_order(names)) do
    y = draw_component(self, name, x, y, w)
  end
  return y
end

---@param entry Entry
---@return table
function component_list.base_of(entry)
  return (catalogue.named.assemblage[entry.assemblage or ""] or {}).values or {}
end

return component_list
