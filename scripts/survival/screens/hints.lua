local hints = require "hud_hints"
local inventory = require "inventory"
local parts = require "hud"

---Letters to a line, between the bars and the minimap.
local LETTERS = 26

component "hints" {
  doc = "On world.root: how far the player has come through the hints.",
  fields = {
    step = { type = "integer", default = 1, min = 1, doc = "The one that is shown." },
    shown = { type = "number", min = 0, unit = "s", doc = "For this long." },
  },
}

---@param hint Hint
---@param player Entity
---@return boolean
local function is_done(hint, player)
  for _, item in ipairs(hint.wants or {}) do
    if inventory.count(player, item) > 0 then
      return true
    end
  end
  return hint.done ~= nil and hint.done(player)
end

processor "hints" {
  query = { "controller", "inventory" },
  each = function(e, dt)
    if not world.root.hints and world.biome(0) then
      world.root.hints = {}
    end
    local state = world.root.hints
    local hint = state and hints.LIST[state.step]
    if state and hint then
      state.shown = state.shown + dt
      if state.shown > hint.seconds or is_done(hint, e) then
        state.step, state.shown = state.step + 1, 0
      end
    end
  end,
}

hud "hints" {
  draw = function()
    local text = hints.text()
    if text then
      parts.note(8, table.concat(parts.wrap(text, LETTERS), "\n"))
    end
  end,
}
