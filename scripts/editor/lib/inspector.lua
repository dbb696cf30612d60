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
local spelling = require "spelling"
local structure_panel = require "structure_panel"
local text_field = require "gui.text_field"
local widgets = require "gui.widgets"

local inspector = {}

local colors = gui.colors
local PADDING, PICTURE, BUTTON = 10, 40, 26

local scroll, scrolled_for = {}, ""

---@class LayoutCursor
---@field x number
---@field y number
---@field w number

---@param cursor LayoutCursor
---@param title string
---@param doc? string
---@param kind? string of the definition named by the title, to picture it
local function heading(cursor, title, doc, kind)
  local left = cursor.x + (kind and PICTURE + 8 or 0)
  if kind then
    gui.box(cursor.x, cursor.y, PICTURE, PICTURE, colors.raised)
    icons.thumbnail(kind, title, cursor.x, cursor.y, PICTURE)
  end
  gui.label(left, cursor.y + 2, title, colors.text, cursor.x + cursor.w - left)
  local bottom = doc
    and doc ~= ""
    and gui.paragraph(left, cursor.y + 20, cursor.x + cursor.w - left, doc, colors.faint)
  cursor.y = math.max(bottom or cursor.y + 20, kind and cursor.y + PICTURE or 0) + 10
end

---@param cursor LayoutCursor
---@param label string
---@param style? ButtonStyle
---@return boolean clicked
local function button(cursor, label, style)
  cursor.y = cursor.y + BUTTON + 6
  return widgets.button(cursor.x, cursor.y - BUTTON - 6, cursor.w, BUTTON, label, style)
end

---@param cursor LayoutCursor
---@param input Input
local function row(cursor, input)
  cursor.y = inputs.row(input, cursor.x, cursor.y, cursor.w)
end

---Returns the entity's `known_as` name, for other entities to refer to. Assigns one if it has none.
---@param number integer
---@return string
local function name_for(number)
  local entry = document.entities[number]
  local name = entry.known_as or links.unique_name(entry, links.names_in_use())
  document.put(number, immutable.with(entry, "known_as", name))
  return name
end

---@param done fun(name?: string)
local function pick_entity(done)
  editor_state.picking = function(number)
    done(number and name_for(number))
  end
end

---@param cursor LayoutCursor
---@param entry Entry
local function entity_heading(cursor, entry)
  local listed = catalogue.named.assemblage[entry.assemblage or ""]
  local doc = listed and listed.doc
    or entry.assemblage and spelling.unknown_note("assemblage", entry.assemblage)
  heading(cursor, entry.assemblage or "Components alone", doc or nil, listed and "assemblage")
end

---Edits apply to every selected entity that has the same assemblage as the first.
---@param cursor LayoutCursor
local function draw_selection(cursor)
  local numbers = editor_state.selected
  local first = document.entities[numbers[1]]
  entity_heading(cursor, first)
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
    cursor.y = gui.paragraph(cursor.x, cursor.y, cursor.w, words, colors.cool) + 8
  end
  for i, axis in ipairs(numbers[2] and {} or { "x", "y" }) do
    local left = cursor.x + (i - 1) * cursor.w // 2
    gui.label(left + 2, cursor.y + 3, axis, colors.faint)
    text_field.text(
      numbers[1] .. axis,
      left + 16,
      cursor.y,
      cursor.w // 2 - 22,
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
  cursor.y = cursor.y + (numbers[2] and 0 or text_field.HEIGHT + 10)
  local self =
    { id = tostring(numbers[1]), base = component_list.base_of(first), overrides = first }
  self.change, self.pick = change, pick_entity
  cursor.y = component_list.draw(self, cursor.x, cursor.y, cursor.w) + 6
  if button(cursor, "Make an assemblage of it") then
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

---@param cursor LayoutCursor
---@param name string
local function draw_tile(cursor, name)
  local listed = catalogue.named.tile[name]
  heading(cursor, name, listed and listed.doc, listed and "tile")
  cursor.y = gui.paragraph(cursor.x, cursor.y, cursor.w, effect_of(listed and listed.values or {}))
    + 8
  local half = cursor.w // 2 - 3
  for layer, label in ipairs({ "Front (1)", "Back (2)" }) do
    local left = layer == document.FRONT and cursor.x or cursor.x + cursor.w - half
    if
      widgets.button(left, cursor.y, half, BUTTON, label, { on = editor_state.layer == layer })
    then
      editor_state.layer = layer
    end
  end
  cursor.y = cursor.y + BUTTON
end

---@param cursor LayoutCursor
---@param name string
---@param alone boolean with no tile
local function draw_liquid(cursor, name, alone)
  local listed = catalogue.named.liquid[name]
  local words = alone and "It takes the place of a tile in the Front layer, and flows in play."
    or "It fills the same cell."
  heading(cursor, name, listed and listed.doc, listed and "liquid")
  cursor.y = gui.paragraph(cursor.x, cursor.y, cursor.w, words, colors.faint) + 8
end

---@param cursor LayoutCursor
local function draw_brush(cursor)
  local brush = editor_state.brush
  if brush.tile then
    draw_tile(cursor, brush.tile)
  end
  if brush.liquid then
    cursor.y = cursor.y + (brush.tile and PADDING or 0)
    draw_liquid(cursor, brush.liquid, not brush.tile)
  end
  if not brush.entry then
    return
  end
  entity_heading(cursor, brush.entry)
  local self = { id = "brush", base = component_list.base_of(brush.entry), overrides = brush.entry }
  function self.change(edit)
    brush.entry = edit(brush.entry)
  end
  cursor.y = component_list.draw(self, cursor.x, cursor.y, cursor.w) + 6
  if button(cursor, "Make an assemblage of it") then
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

---@param cursor LayoutCursor
local function draw_layer(cursor)
  local layers, index = document.settings.layers, editor_state.layer - document.BACK
  local style = layers[index]
  heading(cursor, style.name or "Layer", "Tiles that are only for show.")
  for _, schema in ipairs(catalogue.world_fields.layers.element.fields) do
    local value = style[schema.name]
    local input = { id = "layer/" .. schema.name, schema = schema, overridden = value ~= nil }
    input.value = value == nil and schema.default or value
    function input.set(new)
      set("layers", immutable.with(layers, index, immutable.with(style, schema.name, new)))
    end
    function input.check(new)
      return check_settings({ layers = { { [schema.name] = new } } })
    end
    if schema.name ~= "map" then
      row(cursor, input)
    end
  end
  if button(cursor, "Remove this layer") then
    document.remove_layer(editor_state.layer)
    document.commit()
    editor_state.sync_with_document()
  end
end

---@param cursor LayoutCursor
local function draw_world(cursor)
  local settings, bounds, game = document.settings, document.bounds, catalogue.game()
  heading(
    cursor,
    "World",
    game and ("A world of %s."):format(game.title ~= "" and game.title or game.pack)
  )
  if button(cursor, ("%d by %d. Resize"):format(bounds.w, bounds.h)) then
    dialogs.resize()
  end
  structure_panel.draw(cursor)
  for _, key in ipairs({ "gravity", "seed" }) do
    local input = { id = key, schema = catalogue.world_fields[key], value = settings[key] }
    input.overridden = settings[key] ~= nil
    input.value = input.value or game and game[key]
    function input.set(value)
      set(key, value)
    end
    function input.check(value)
      return check_settings({ [key] = value })
    end
    row(cursor, input)
  end
  gui.label(cursor.x, cursor.y + 4, "ON WORLD.ROOT", colors.dim)
  local self = { id = "root", base = game and game.values or {}, overrides = settings.root or {} }
  self.pick, self.is_root = pick_entity, true
  function self.change(edit)
    local root = edit(document.settings.root or {})
    set("root", next(root) and root or nil)
  end
  cursor.y = component_list.draw(self, cursor.x, cursor.y + 26, cursor.w)
end

---@param cursor LayoutCursor
local function draw_draft(cursor)
  local draft = assert(editor_state.draft)
  heading(cursor, "New assemblage", "It goes in the pack " .. draft.pack.name .. ".")
  for _, key in ipairs({ "name", "category", "doc" }) do
    gui.label(cursor.x, cursor.y + 3, key)
    text_field.text("draft/" .. key, cursor.x + 104, cursor.y, cursor.w - 124, draft[key], {
      live = true,
      commit = function(typed)
        draft[key] = typed
      end,
    })
    if text_field.focused() == "draft/" .. key and (gui.key("return") or gui.key("escape")) then
      text_field.finish()
    end
    cursor.y = cursor.y + text_field.HEIGHT + 6
  end
  row(cursor, {
    id = "extends",
    schema = { name = "extends", type = "reference", kind = "assemblage" },
    value = draft.entry.assemblage,
    set = function(name)
      draft.entry = immutable.with(draft.entry, "assemblage", name or nil)
    end,
  })
  local self = { id = "draft", base = component_list.base_of(draft.entry), overrides = draft.entry }
  function self.change(edit)
    draft.entry = edit(draft.entry)
  end
  cursor.y = component_list.draw(self, cursor.x, cursor.y + 4, cursor.w)
end

---@param cursor LayoutCursor
---@param draft Draft
local function draw_draft_buttons(cursor, draft)
  local problem, half = new_assemblage.problem(draft), cursor.w // 2 - 3
  gui.label(cursor.x, cursor.y - 20, draft.name ~= "" and problem or "", colors.bad, cursor.w)
  local style = { primary = true, disabled = problem ~= nil }
  if widgets.button(cursor.x, cursor.y, half, BUTTON, "Cancel") then
    editor_state.draft = nil
  elseif widgets.button(cursor.x + cursor.w - half, cursor.y, half, BUTTON, "Create", style) then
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
    local cursor = { x = x, y = top + PADDING, w = rect.w - 2 * PADDING - 2 }
    draw(cursor)
    return cursor.y
  end)
  local cursor = { x = x, y = rect.y + rect.h - PADDING - BUTTON, w = rect.w - 2 * PADDING }
  gui.outline(rect.x, rect.y + rect.h - foot, rect.w, 1, colors.edge)
  if draft then
    draw_draft_buttons(cursor, draft)
  elseif button(cursor, "New assemblage") then
    new_assemblage.start()
  end
end

return inspector
