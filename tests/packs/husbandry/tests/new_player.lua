local Breeder = require "breeder"

---In tiles a second, on top of the fastest animal that was tamed. It is what the goal asks for.
local GAIN = 0.3

local TICKS_A_MINUTE = 3600

scenario "a new player breeds and rides a faster mount within an hour" {
  seed = 4,
  run = function(t)
    local bot = Breeder.new(t)
    while not bot.player.rider and world.tick() < 60 * TICKS_A_MINUTE do
      bot:act(GAIN)
      t:step()
    end
    t:ok(bot.player.rider)
    local mount = bot.player.rider.mount.organism
    local text = "after %.1f minutes and %d meals it rides at %.1f, against the wild's %.1f"
    local minutes = world.tick() / TICKS_A_MINUTE
    print(text:format(minutes, bot.meals, mount.genes.riding_speed, bot.wild_best))
    t:ok(mount.parent ~= 0 and mount.genes.riding_speed >= bot.wild_best + GAIN)
  end,
}
