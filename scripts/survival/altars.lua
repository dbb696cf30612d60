-- How a great beast comes: to an offering at its altar, or by itself on a winter's night.

local advise = require "advice"
local beast_lines = require "beast_lines"
local beasts = require "beasts"
local calendar = require "calendar"
local inventory = require "inventory"
local news = require "news"
local parts = require "hud"
local realms = require "realms"

---Until the beast of the land has been slain, it comes once in each winter from this year on.
local STALKING_YEAR = 2

---In seconds: from the omen to the beast.
local OMEN = 45

---It does not come for a player who is more than this many tiles under the ground.
local DEEPEST = 10

component "altar" {
  doc = "A place at which an offering calls a great beast.",
  fields = { beast = { type = "enum", values = { "land", "sea", "deep" } } },
  on_add = function(e)
    e.sprite = { image = ("altar_%s.png"):format(e.altar.beast) }
    e.lamp = { color = realms[e.altar.beast].color }
  end,
}

handler "make_offering" {
  event = "offered",
  run = function(offer)
    local name, player = world.alive(offer.to) and offer.to.altar and offer.to.altar.beast, offer.by
    if not name then
      return
    end
    local offering, paid = realms[name].offering, world.root.saga.waiting[name] ~= nil
    if beasts.abroad() then
      advise(player, tr.mark("A great beast is already here"))
    elseif not paid and offer.item ~= offering then
      advise(
        player,
        tr("Craft this, and hold it here: {item}", { item = parts.name("item", offering) })
      )
    elseif not beasts.call(name, player) then
      advise(player, tr.mark("No line lives here to answer"))
    else
      inventory.remove(player, offering, paid and 0 or 1)
      particles.emit("beast_glory", offer.to)
    end
  end,
}

---@param player Entity
---@return boolean
local function can_be_stalked(player)
  local x = player.position.x
  return not beasts.abroad()
    and not world.root.run.over
    and world.biome(x) ~= "sea"
    and world.surface(x) - player.position.y < DEEPEST
end

processor "winter_beast" {
  query = { "controller", "position" },
  each = function(e)
    local saga = world.tick() % 60 == 3 and world.biome(0) and world.root.saga
    if not saga or beasts.slain("land")[1] or not can_be_stalked(e) then
      return
    elseif saga.omen > 0 then
      saga.omen = saga.omen - 1
      local x = e.position.x
      local line = saga.omen == 0
        and (beast_lines.find("prowler", x) or beast_lines.find("animal", x))
      if line then
        beasts.raise("land", line, e).beast.unbidden = true
      end
    elseif world.root.scenery.look == "winter" and world.root.weather.night == 1 then
      local year = calendar.year()
      if year >= STALKING_YEAR and year > saga.stalked then
        saga.stalked, saga.omen = year, OMEN
        sound.play("beast_far_off")
        news.tell({
          title = tr.mark("Something howls"),
          text = tr.mark("A great beast has your scent. Arm yourself, or hide."),
          icon = "paw.png",
          color = parts.BAD,
        })
      end
    end
  end,
}
