local VERSION = 1 -- the test raises this in its copy

local GROWN, NARROWED, RENAMED, MIGRATED = 2, 3, 4, 5
local LUCK = VERSION >= RENAMED and "fortune" or "luck"

component "charm" {
  fields = {
    [LUCK] = {
      type = "integer",
      max = VERSION == NARROWED and 5 or nil,
      renamed_from = VERSION >= RENAMED and "luck" or nil,
    },
    glow = { type = "integer", default = VERSION },
    weight = VERSION >= GROWN and { type = "integer", default = 7 } or nil,
  },
}
component "halo" {}

local function give_charm(name)
  patch.assemblage(name) { charm = {}, halo = VERSION >= GROWN and {} or nil }
end

give_charm("player")
give_charm(packs.survival and "cairn" or "enemy")
patch.game(packs.survival and "survival" or "platformer") {
  root = { charm = {}, halo = VERSION >= GROWN and {} or nil },
  keep = append { "charm", "halo" },
}

if packs.stomp then
  patch.assemblage "enemy" { loot = { coins = VERSION } }
end
if packs.double_jump then
  patch.component "wings" { fields = { span = VERSION } }
end
if packs.boss then
  patch.assemblage "beetle_king" { boss = { health = 2 + VERSION } }
end
if packs.mimic then
  patch.assemblage "mimic" { inventory = { size = 20 + VERSION }, halo = {} }
end
if packs.beehive then
  patch.component "comb" { fields = { worked = { max = 15 * VERSION } } }
end
if packs.boomerang then
  patch.assemblage "thrown_boomerang" { size = { w = 0.1 * VERSION } }
end
if packs.cobalt then
  patch.ore "cobalt" { when = ("depth > %d and noise('cobalt', x, y) > 0.9"):format(9 * VERSION) }
end

if VERSION >= MIGRATED then
  migration "tenfold_fortune" {
    run = function()
      for _, e in ipairs(world.query("charm")) do
        e.charm.fortune = e.charm.fortune * 10
      end
    end,
  }
end

event "chime" {}
handler "chime" {
  event = "chime",
  run = function(data)
    assert(data.note == "C")
  end,
}

command "bless" {
  run = function()
    world.after(math.random(3), "chime", { note = "C" })
    for _, e in ipairs(VERSION ~= NARROWED and world.query("charm") or {}) do
      if world.assemblage(e) ~= "courtier" and math.random(2) == 1 then
        e.witness = { luck = math.random(9) }
        e.charm[LUCK] = e.witness.luck * (VERSION >= MIGRATED and 10 or 1)
      end
    end
  end,
}
