-- The chest, the furnace and the bow were example mods in the first release. In a save that is
-- opened without those mods, their things become the game's, but for the pictures that play set.

migration "adopt_examples" {
  run = function()
    for _, e in ipairs(world.query("sprite")) do
      if not (e.sprite.image or e.sprite.animation or e.sprite.tile) then
        local item = defs.item[e.pickup and e.pickup.item or e.missile and e.missile.item or ""]
        local plan = (e.lid or e.furnace) and defs.assemblage[world.assemblage(e) or ""]
        local image = plan and plan.sprite.image
          or item and (e.missile and item.flies_as or item.icon)
        if image then
          e.sprite.image = image
        end
      end
    end
  end,
}
