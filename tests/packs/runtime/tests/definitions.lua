-- Inheritance, patches and kinds, as assemblages/beasts.lua and a_patches.lua use them.

local room = require "room"

local function spawn(name, overrides)
  return world.spawn(name, 1, 1, overrides)
end

scenario "an heir merges its components over its parent's" (room(function(t)
  local wolf = spawn("wolf")
  t:equal({ wolf.size.w, wolf.size.h, wolf.walker.speed }, { 2, 1, 4 })
  t:equal(spawn("beast").size.h, 3)
end))

scenario "named keys merge at any depth, and lists are replaced" (room(function(t)
  t:equal(spawn("cub").pockets.items, { bones = 2, fleas = 9, tricks = { "howl" } })
end))

scenario "a definition may extend one in a later file" (room(function(t)
  t:equal(spawn("early_heir").size.h, 1)
end))

scenario "a patch reaches heirs, except where they set their own" (room(function(t)
  t:equal({ spawn("beast").vitals.armour, spawn("beast").vitals.health }, { 3, 20 })
  t:equal({ spawn("wolf").vitals.armour, spawn("cub").vitals.armour }, { 3, 1 })
end))

scenario "false removes a component, in an heir or a patch" (room(function(t)
  t:equal(spawn("spirit").vitals, nil)
  t:equal(spawn("cub").walker, nil)
  t:ok(spawn("wolf").walker)
end))

scenario "a removed component comes back with its defaults" (room(function(t)
  local vitals = spawn("revenant").vitals
  t:equal({ vitals.health, vitals.armour, vitals.mana }, { 10, 0, 1 })
end))

scenario "false sets a boolean and clears a reference" (room(function(t)
  t:equal({ defs.attack.bite.loud, defs.attack.maul.loud }, { true, false })
  t:equal(defs.attack.maul.follows, "bite")
  t:equal(defs.attack.lick.follows, nil)
end))

scenario "a patch adds, changes and removes a component's fields" (room(function(t)
  local vitals = spawn("beast").vitals
  t:equal({ vitals.mana, vitals.doomed }, { 7, false })
  t:fails(function()
    return vitals.obsolete
  end, "unknown field")
end))

scenario "a component inherits fields" (room(function(t)
  local vitals = spawn("dot", { boss_vitals = {} }).boss_vitals
  t:equal({ vitals.health, vitals.mana, vitals.phase }, { 500, 7, 1 })
end))

scenario "append and remove compose across patches and heirs" (room(function(t)
  t:equal(defs.attack.bite.tags, { "sharp", "wet", "quick" })
  t:equal(defs.attack.maul.tags, { "sharp", "wet", "quick", "slow" })
  t:equal(defs.attack.lick.tags, { "soft" })
end))

scenario "append and remove change another pack's lists" (room(function(t)
  t:equal(defs.action.jump.keys[#defs.action.jump.keys], "z")
  t:ok(#defs.action.jump.keys > 1)
  t:equal(defs.action.left.keys, { "left" })
end))

scenario "wraps nest in load order, and a plain function replaces them" (room(function(t)
  t:equal(defs.attack.bite.describe("you"), "(bites YOU hard)")
  t:equal(defs.attack.maul.describe("you"), "(bites YOU hard)")
  t:equal(defs.attack.lick.describe("you"), "licks")
end))

scenario "patch.kind adds a field to a pack's kind or the engine's" (room(function(t)
  t:equal({ defs.attack.bite.damage, defs.attack.bite.reach }, { 3, 2 })
  t:equal({ defs.tile.rock.hardness, defs.tile.moss.hardness }, { 5, 1 })
end))

scenario "defs shows a definition with inheritance and defaults" (room(function(t)
  local wolf = defs.assemblage.wolf
  t:equal({ wolf.category, wolf.doc, wolf.size }, { "animals", "Any animal.", { w = 2, h = 1 } })
  t:equal(wolf.vitals, { health = 20, armour = 3, mana = 7, doomed = false })
end))

scenario "defs is read-only at every depth" (room(function(t)
  for _, part in ipairs { defs, defs.attack, defs.attack.bite, defs.attack.bite.tags } do
    t:fails(function()
      part.damage = 9
    end, "read-only")
  end
end))

scenario "a disabled definition is gone, with heirs that don't say otherwise" (room(function(t)
  t:equal({ defs.assemblage.dodo, defs.assemblage.dodo_chick }, {})
  t:fails(function()
    spawn("dodo_chick")
  end, "disabled")
  t:equal(spawn("pigeon").size.w, 2)
end))

scenario "an old name finds a renamed definition, and not its heirs" (room(function(t)
  t:equal(world.assemblage(spawn("hound")), "wolf")
  t:equal(spawn("sample", { sample = { weapon = "peck" } }).sample.weapon, "nibble")
end))

scenario "an old name works in a reference, extends or a patch, in any file" (room(function(t)
  t:equal(defs.attack.pounce.follows, "nibble")
  t:equal({ defs.attack.old_heir.damage, defs.attack.nibble.reach }, { 0.25, 0.5 })
end))

scenario "packs gives the versions of loaded packs" (room(function(t)
  t:equal(packs.runtime, "1.5")
  t:equal(packs.platformer, nil)
end))
