-- Villagers, signs and chests: things that run a sequence when a player beside them asks.

local control_names = require "control_names"
local widgets = require "widgets"

component "talker" {
  doc = "Runs a sequence when a player nearby presses an action, and shows them its key.",
  fields = {
    says = { type = "sequence", doc = "The sequence. Its `other` is the player's entity." },
    within = {
      default = 1.5,
      min = 0,
      unit = "tiles",
      doc = "How near the player's middle must be to the talker's.",
    },
    action = { type = "action", default = "confirm", doc = "What the player presses." },
    prompt = { default = true, doc = "Whether to show the key to a player who is near enough." },
  },
}

---@return boolean
local function in_cutscene()
  for _, e in ipairs(world.query("sequence")) do
    if e.sequence.name and defs.sequence[e.sequence.name].cutscene then
      return true
    end
  end
  return false
end

---The nearest talker within a player's reach, unless it or the player is busy.
---@param player integer
---@param talkers Entity[]
---@return Entity?
local function talker_for(player, talkers)
  local hero = input.entity(player)
  if not hero or world.root.dialogue or hero.controller and hero.controller.stun > 0 then
    return nil
  end
  local nearest, least = nil, math.huge
  for _, e in ipairs(talkers) do
    local _, _, distance = world.toward(hero, e)
    if e ~= hero and e.talker.says and distance <= e.talker.within and distance < least then
      nearest, least = e, distance
    end
  end
  return nearest and not nearest.sequence and nearest or nil
end

processor "talker" {
  doc = "Starts the sequences of the talkers that players ask.",
  query = { "talker", "position" },
  each = function(e)
    for _, player in ipairs(input.players()) do
      local pressed = input.pressed(e.talker.action, player)
      if pressed and talker_for(player, world.query("talker", "position")) == e then
        e.sequence = { name = e.talker.says, other = input.entity(player) }
      end
    end
  end,
}

hud "talker_prompt" {
  doc = "Shows each player the key for the talker that they are beside.",
  draw = function()
    local talkers = world.query("talker", "position")
    for _, player in ipairs(talkers[1] and input.players() or {}) do
      local e = talker_for(player, talkers)
      local key = e and control_names.of(e.talker.action, ui.scheme(player))[1]
      if e and key and e.talker.prompt and not in_cutscene() then
        -- Over the top of whichever of the two is higher, to hide neither.
        local hero = input.entity(player) --[[@as Entity]]
        local top = math.max(select(2, world.center(e)), select(2, world.center(hero))) + 1.25
        local x, y = draw.to_screen(world.center(e), top)
        local w, h = draw.text_size(key)
        y = math.max(y - h, 2)
        draw.rect(x - w // 2 - 3, y - 1, w + 6, h + 2, widgets.colors.ink .. "d0")
        draw.text(x, y, key, { align = "center", color = widgets.colors.accent })
      end
    end
  end,
}
