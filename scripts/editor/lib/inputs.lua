-- One row of the inspector: a field's name, the widget that suits its type, and its doc.

local catalogue = require "catalogue"
local gui = require "gui.core"
local icons = require "icons"
local popup = require "gui.popup"
local serialize = require "serialize"
local spelling = require "spelling"
local text = require "gui.text"
local text_field = require "gui.text_field"
local widgets = require "gui.widgets"

local inputs = {}

local colors = gui.colors
local LABEL_WIDTH, RESET_WIDTH = 104, 20
local PICTURED = { image = true, animation = true, tile = true, assemblage = true }

---@class Input
---@field id string
---@field schema FieldDescription
---@field value any
---@field overridden? boolean
---@field set fun(value: any) nil resets it
---@field check? fun(value: any): string?
---@field pick? function starts to pick an entity for it

---How a type is shown as text, and read back.
---@alias TextFormat { show: (fun(value: any): string), read: (fun(typed: string): any, string?) }

---@type TextFormat
local NUMBER = {
  show = function(value)
    return value == nil and ""
      or type(value) == "number" and ("%.14g"):format(value)
      or serialize.value(value)
  end,
  read = function(typed)
    local number = tonumber((typed:gsub(",", ".")))
    local valid = number and math.abs(number) < math.huge or not typed:find("%S")
    return number, not valid and "expected a number" or nil
  end,
}

---A line break is typed as \n, and so a backslash before an n as two.
---@type TextFormat
local TEXT = {
  show = function(value)
    return type(value) == "string" and value:gsub("\\", "\\\\"):gsub("\n", "\\n")
      or value == nil and ""
      or serialize.value(value)
  end,
  read = function(typed)
    return (typed:gsub("\\(.)", { n = "\n", ["\\"] = "\\" }))
  end,
}

---@type TextFormat
local TABLE = {
  show = serialize.value,
  read = function(typed)
    if not typed:find("%S") then
      return nil
    end
    local chunk = not typed:find("%f[%w_]function%s*[(-]")
      and load("return " .. typed, "=typed", "t", {})
    local ran, value = pcall(chunk or error)
    return value,
      not (ran and type(value) == "table") and "expected a table, such as { a = 1 }" or nil
  end,
}

local FORMATS = { number = NUMBER, integer = NUMBER, string = TEXT, color = TEXT }

---@param schema FieldDescription
---@return string?
local function range_of(schema)
  return schema.min and schema.max and ("%.7g to %.7g"):format(schema.min, schema.max)
    or schema.min and ("min %.7g"):format(schema.min)
    or schema.max and ("max %.7g"):format(schema.max)
    or nil
end

---@param input Input
---@param x number
---@param y number
---@param w number
---@return string? problem
local function typed_value(input, x, y, w)
  local format = FORMATS[input.schema.type] or TABLE
  local hex = input.schema.type == "color" and tostring(input.value):match("^#(%x+)$")
  if hex then
    hex = #hex == 3 and hex:gsub(".", "%0%0") or hex
    gui.box(
      x + w - text_field.HEIGHT,
      y,
      text_field.HEIGHT,
      text_field.HEIGHT,
      tonumber((hex .. "ff"):sub(1, 8), 16)
    )
    w = w - text_field.HEIGHT - 3
  end
  return text_field.text(input.id, x, y, w, format.show(input.value), {
    suffix = range_of(input.schema) or input.schema.unit,
    check = function(typed)
      local value, problem = format.read(typed)
      if problem or value == nil or not input.check then
        return problem
      end
      -- `check` raises for a value that is not plain data, such as { 1 / 0 }.
      return (select(2, pcall(input.check, value)))
    end,
    commit = function(typed)
      input.set((format.read(typed)))
    end,
  })
end

---@param label string
---@param x number
---@param y number
---@param w number
---@param icon string
---@return boolean clicked
function inputs.dropdown(label, x, y, w, icon)
  local clicked = widgets.button(x, y, w, text_field.HEIGHT, "")
  gui.label(x + 5, y + 3, label, label == "none" and colors.dim or colors.text, w - 24)
  icons.draw(icon, x + w - 18, y + 4, colors.faint)
  return clicked
end

---@param input Input
---@param x number
---@param y number
---@param w number
local function chosen_value(input, x, y, w)
  local schema, none = input.schema, { name = "none" }
  local label = tostring(input.value or "none")
  local is_long = text.length(label) * text.WIDTH > w - 24
  local needs_pack = schema.kind and spelling.find(schema.kind, label)
  label = is_long and not needs_pack and label:match(":(.+)") or label
  if not inputs.dropdown(label, x, y, w, "open") then
    return
  end
  local choices = schema.kind and { none } or {}
  for _, name in ipairs(schema.kind and {} or schema.values) do
    choices[#choices + 1] = { name = name }
  end
  for _, listed in ipairs(schema.kind and catalogue.lists[schema.kind] or {}) do
    choices[#choices + 1] = { name = listed.name, doc = listed.doc }
    choices[#choices].picture = PICTURED[schema.kind]
      and function(left, top, side)
        icons.thumbnail(schema.kind, listed.name, left, top, side)
      end
  end
  popup.choose(
    x - LABEL_WIDTH,
    y + text_field.HEIGHT + 2,
    w + LABEL_WIDTH,
    choices,
    function(choice)
      input.set(choice ~= none and choice.name)
    end
  )
end

---@param input Input
---@param x number
---@param y number
---@param w number
---@return number bottom
function inputs.row(input, x, y, w)
  local schema, problem = input.schema, nil
  local left, room = x + LABEL_WIDTH, w - LABEL_WIDTH - RESET_WIDTH
  gui.label(
    x,
    y + 3,
    schema.name,
    input.overridden and colors.accent or colors.text,
    LABEL_WIDTH - 4
  )
  local facts = { schema.name .. ": " .. (schema.kind or schema.type) }
  facts[#facts + 1] = range_of(schema)
  facts[#facts + 1] = schema.unit
  popup.tip(x, y, LABEL_WIDTH, text_field.HEIGHT, table.concat(facts, ", "))
  if schema.type == "boolean" then
    widgets.checkbox(left, y + 3, input.value == true)
    if gui.clicked(left, y, text_field.HEIGHT, text_field.HEIGHT) then
      input.set(not input.value)
    end
  elseif schema.type == "enum" or schema.type == "reference" then
    chosen_value(input, left, y, room)
  elseif schema.type ~= "entity" then
    problem = typed_value(input, left, y, room)
  elseif not input.pick then
    gui.label(left, y + 3, "once placed", colors.dim, room)
  elseif inputs.dropdown(tostring(input.value or "none"), left, y, room, "pick") then
    input.pick()
  end
  if
    input.overridden
    and icons.flat_button("reset", x + w - RESET_WIDTH + 2, y + 1, "Reset it", colors.accent)
  then
    input.set(nil)
  end
  y = y + text_field.HEIGHT + 1
  local note = problem or schema.doc
  if note then
    y = gui.paragraph(x, y, w, note, problem and colors.bad or colors.dim)
  end
  return y + 5
end

return inputs
