-- The panel on the right: the selection, or else the brush, a layer, the world or a new assemblage.

local backend = require "backend"
local catalogue = require "catalogue"
local component_list = require "component_list"
local dialogs = require "dialogs"
local document = require "document"
local editor_state = require "editor_state"
local gui = require "gui.core"
local icons = require "icons"
local immutable = require "immutable"
local inputs = require "inputs"
local links = require "links"
local new_assemblage = require "new_assemblage"
local text_field = require "gui.text_field"
local widgets = require "gui.widgets"

local inspector = {}

local colors = gui.colors
local PADDING, PICTURE, BUTTON = 10, 40, 26

local scroll, scrolled_for = {}, ""

---@class Stack
---@field x number
---@field y number
---@field w number

---@param at Stack
---@param title string
---@param doc? string
---@param kind? string of the definition named by the title, to picture it
local function heading(at, title, doc, kind)
  local left = at.x + (kind and PICTURE + 8 or 0)
  if kind then
    gui.box(at.x, at.y, PICTURE, PICTURE, colors.raised)
    icons.picture(kind, title, at.x, at.y, PICTURE)
  end
  gui.label(left, at.y + 2, title, colors.text, at.x + at.w - left)
  local bottom = doc
    and doc ~= ""
    and gui.paragraph(left, at.y + 20, at.x + at.w - left, doc, colors.faint)
  at.y = math.max(bottom or at.y + 20, kind and at.y + PICTURE or 0) + 10
end

---@param at Stack
---@param label string
---@param style? ButtonStyle
---@return boolean clicked
local function button(at, label, style)
  at.y = at.y + BUTTON + 6
  return widgets.button(at.x, at.y - BUTTON - 6, at.w, BUTTON, label, style)
end

---@param at Stack
---@param input Input
local function row(at, input)
  at.y = inputs.row(input, at.x, at.y, at.w)
end

---Gives the entity a name to be held by, if it has none.
---@param number integer
---@return string
local function name_for(number)
  local entry = document.entities[number]
  local name = entry.known_as or links.fresh_name(entry, links.names_in_use())
  document.put(number, immutable.with(entry, "known_as", name))
  return name
end

---@param done fun(name?: string)
local function pick_entity(done)
  editor_state.picking = function(number)
    done(number and name_for(number))
  end
end

---@param at Stack
---@param entry Entry
local function entity_heading(at, entry)
  local listed = catalogue.named.assemblage[entry.assemblage or ""]
  local doc = listed and listed.doc
    or entry.assemblage and "No loaded pack defines this. It is saved as it was."
  heading(at, entry.assemblage or "Components alone", doc or nil, listed and "assemblage")
end

---A change goes to all that are selected and come from the same assemblage as the first.
---@param at Stack
local function draw_selection(at)
  local numbers = editor_state.selected
  local first = document.entities[numbers[1]]
  entity_heading(at, first)
  local function change(edit)
    for _, number in ipairs(numbers) do
      local entry = document.entities[number]
      if entry and entry.assemblage == first.assemblage then
        document.put(number, edit(entry))
      end
    end
    document.commit()
  end
  if numbers[2] then
    local words = ("%d are selected. Changes go to those of this kind."):format(#numbers)
    at.y = gui.paragraph(at.x, at.y, at.w, words, colors.cool) + 8
  end
  for i, axis in ipairs(numbers[2] and {} or { "x", "y" }) do
    local left = at.x + (i - 1) * at.w // 2
    gui.label(left + 2, at.y + 3, axis, colors.faint)
    text_field.text(
      numbers[1] .. axis,
      left + 16,
      at.y,
      at.w // 2 - 22,
      ("%.14g"):format(first[axis]),
      {
        check = function(typed)
          return math.abs(tonumber(typed) or math.huge) > 2e9 and "expected a number" or nil
        end,
        commit = function(typed)
          change(function(entry)
            return immutable.with(entry, axis, tonumber(typed))
          end)
        end,
      }
    )
  end
  at.y = at.y + (numbers[2] and 0 or text_field.HEIGHT + 10)
  local self =
    { id = tostring(numbers[1]), base = component_list.base_of(first), overrides = first }
  self.change, self.pick = change, pick_entity
  at.y = component_list.draw(self, at.x, at.y, at.w) + 6
  if button(at, "Make an assemblage of it") then
    new_assemblage.start(first)
  end
end

---What a tile does in the layer that it would be painted in.
---@param tile table
---@return string
---@return integer color
local function effect_of(tile)
  local stops = tile.solid or tile.one_way
  if editor_state.layer ~= document.FRONT then
    local words = stops and "Only the Front layer stops things. " or ""
    return words .. "Here it is for show.", stops and colors.accent or colors.faint
  elseif not stops then
    return "Not solid. To put it behind the ground, and not in its place, paint it on the Back.",
      colors.cool
  end
  local words = tile.one_way and "It stops only what comes from above."
  return words or tile.slope and "A slope. Paint it on top of the ground." or "Solid.", colors.faint
end

---@param at Stack
---@param name string
local function draw_tile(at, name)
  local listed = catalogue.named.tile[name]
  heading(at, name, listed and listed.doc, listed and "tile")
  at.y = gui.paragraph(at.x, at.y, at.w, effect_of(listed and listed.values or {})) + 8
  local half = at.w // 2 - 3
  for layer, label in ipairs({ "Front (1)", "Back (2)" }) do
    local left = layer == document.FRONT and at.x or at.x + at.w - half
    if widgets.button(left, at.y, half, BUTTON, label, { on = editor_state.layer == layer }) then
      editor_state.layer = layer
    end
  end
  at.y = at.y + BUTTON
end

---@param at Stack
---@param name string
---@param alone boolean with no tile
local function draw_liquid(at, name, alone)
  local listed = catalogue.named.liquid[name]
  local words = alone and "It takes the place of a tile in the Front layer, and flows in play."
    or "It fills the same cell."
  heading(at, name, listed and listed.doc, listed and "liquid")
  at.y = gui.paragraph(at.x, at.y, at.w, words, colors.faint) + 8
end

---@param at Stack
local function draw_brush(at)
  local brush = editor_state.brush
  if brush.tile then
    draw_tile(at, brush.tile)
  end
  if brush.liquid then
    at.y = at.y + (brush.tile and PADDING or 0)
    draw_liquid(at, brush.liquid, not brush.tile)
  end
  if not brush.entry then
    return
  end
  entity_heading(at, brush.entry)
  local self = { id = "brush", base = component_list.base_of(brush.entry), overrides = brush.entry }
  function self.change(edit)
    brush.entry = edit(brush.entry)
  end
  at.y = component_list.draw(self, at.x, at.y, at.w) + 6
  if button(at, "Make an assemblage of it") then
    new_assemblage.start(brush.entry)
  end
end

---@param key string
---@param value any
local function set(key, value)
  document.set(key, value)
  document.commit()
end

---@param settings table
---@return string?
local function check_settings(settings)
  local problem = backend("check_settings", settings)
  return problem and problem:match("^[^:]*: (.*)")
end

---@param at Stack
local function draw_layer(at)
  local layers, index = document.settings.layers, editor_state.layer - document.BACK
  local style = layers[index]
  heading(at, style.name or "Layer", "Tiles that are only for show.")
  for _, about in ipairs(catalogue.world_fields.layers.element.fields) do
    local value = style[about.name]
    local input = { id = "layer/" .. about.name, about = about, overridden = value ~= nil }
    input.value = value == nil and about.default or value
    function input.set(new)
      set("layers", immutable.with(layers, index, immutable.with(style, about.name, new)))
    end
    function input.check(new)
      return check_settings({ layers = { { [about.name] = new } } })
    end
    if about.name ~= "map" then
      row(at, input)
    end
  end
  if button(at, "Remove this layer") then
    document.remove_layer(editor_state.layer)
    document.commit()
    editor_state.settle()
  end
end

---@param at Stack
local function draw_world(at)
  local settings, bounds, game = document.settings, document.bounds, catalogue.game()
  heading(
    at,
    "World",
    game and ("A world of %s."):format(game.title ~= "" and game.title or game.pack)
  )
  if button(at, ("%d by %d. Resize"):format(bounds.w, bounds.h)) then
    dialogs.resize()
  end
  for _, key in ipairs({ "gravity", "seed" }) do
    local input = { id = key, about = catalogue.world_fields[key], value = settings[key] }
    input.overridden = settings[key] ~= nil
    input.value = input.value or game and game[key]
    function input.set(value)
      set(key, value)
    end
    function input.check(value)
      return check_settings({ [key] = value })
    end
    row(at, input)
  end
  gui.label(at.x, at.y + 4, "ON WORLD.ROOT", colors.dim)
  local self = { id = "root", base = game and game.values or {}, overrides = settings.root or {} }
  self.pick, self.is_root = pick_entity, true
  function self.change(edit)
    local root = edit(document.settings.root or {})
    set("root", next(root) and root or nil)
  end
  at.y = component_list.draw(self, at.x, at.y + 26, at.w)
end

---@param at Stack
local function draw_draft(at)
  local draft = assert(editor_state.draft)
  heading(at, "New assemblage", "It goes in the pack " .. draft.pack.name .. ".")
  for _, key in ipairs({ "name", "category", "doc" }) do
    gui.label(at.x, at.y + 3, key)
    text_field.text("draft/" .. key, at.x + 104, at.y, at.w - 124, draft[key], {
      live = true,
      commit = function(typed)
        draft[key] = typed
      end,
    })
    if text_field.focused() == "draft/" .. key and (gui.key("return") or gui.key("escape")) then
      text_field.finish()
    end
    at.y = at.y + text_field.HEIGHT + 6
  end
  row(at, {
    id = "extends",
    about = { name = "extends", type = "reference", kind = "assemblage" },
    value = draft.entry.assemblage,
    set = function(name)
      draft.entry = immutable.with(draft.entry, "assemblage", name or nil)
    end,
  })
  local self = { id = "draft", base = component_list.base_of(draft.entry), overrides = draft.entry }
  function self.change(edit)
    draft.entry = edit(draft.entry)
  end
  at.y = component_list.draw(self, at.x, at.y + 4, at.w)
end

---@param at Stack
---@param draft Draft
local function draw_draft_buttons(at, draft)
  local problem, half = new_assemblage.problem(draft), at.w // 2 - 3
  gui.label(at.x, at.y - 20, draft.name ~= "" and problem or "", colors.bad, at.w)
  local style = { primary = true, disabled = problem ~= nil }
  if widgets.button(at.x, at.y, half, BUTTON, "Cancel") then
    editor_state.draft = nil
  elseif widgets.button(at.x + at.w - half, at.y, half, BUTTON, "Create", style) then
    new_assemblage.finish(draft)
  end
end

---@param rect { x: number, y: number, w: number, h: number }
function inspector.frame(rect)
  local draft, subject = editor_state.draft, editor_state.subject
  local draw = draft and draw_draft
    or editor_state.selected[1] and draw_selection
    or subject == "brush" and next(editor_state.brush) and draw_brush
    or subject == "layer" and editor_state.layer > document.BACK and draw_layer
    or draw_world
  local showing = tostring(draw) .. tostring(editor_state.selected[1])
  scroll.offset, scrolled_for = showing == scrolled_for and scroll.offset or 0, showing
  local x, foot = rect.x + PADDING, BUTTON + 2 * PADDING + (draft and 16 or 0)
  widgets.scroll(scroll, x, rect.y, rect.w - PADDING - 2, rect.h - foot, function(top)
    local at = { x = x, y = top + PADDING, w = rect.w - 2 * PADDING - 2 }
    draw(at)
    return at.y
  end)
  local at = { x = x, y = rect.y + rect.h - PADDING - BUTTON, w = rect.w - 2 * PADDING }
  gui.outline(rect.x, rect.y + rect.h - foot, rect.w, 1, colors.edge)
  if draft then
    draw_draft_buttons(at, draft)
  elseif button(at, "New assemblage") then
    new_assemblage.start()
    text_field.focus("draft/name")
  end
end

return inspector
