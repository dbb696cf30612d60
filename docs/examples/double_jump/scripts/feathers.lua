-- Where wings come from, and how they are lost.

local ABOVE_START = 2.5

component "feather" { doc = "Gives wings to whoever collects it." }

---@param hero? Entity
local function offer_feather(hero)
  if hero and hero.respawn and world.count("feather") == 0 then
    world.spawn("feather", hero.respawn.x, hero.respawn.y + ABOVE_START)
  end
end

patch.game "platformer" {
  on_start = wrap(function(old)
    old()
    if world.root.level then
      offer_feather(world.query("lives")[1])
    end
  end),
}

handler "grow_wings" {
  event = "item_collected",
  run = function(data)
    if world.alive(data.item) and data.item.feather then
      data.by.wings = { spent = false }
    end
  end,
}

handler "lose_wings" {
  event = "entity_died",
  run = function(data)
    if world.alive(data.entity) and data.entity.wings then
      data.entity.wings = nil
      offer_feather(data.entity)
    end
  end,
}
