-- Tumble's game definition, and how each level starts.

local match = require "match"

game "platformer" {
  title = "Tumble",
  app_icon = "app_icon.png",
  world = "1-first-roll",
  gravity = 50,
  title_screen = "title",
  root = { match = {}, scenery = { backdrop = "meadow" }, soundtrack = { music = "meadow" } },
  keep = { "match" },
  on_start = function()
    match.enter(world.root.match.phase)

    local x, y, w, h = world.bounds()
    local player = world.query("lives")[1]
    if player then
      world.spawn("chase_camera", player.position.x, player.position.y)
    elseif x and #world.query("camera") == 0 then
      world.spawn("chase_camera", x + w / 2, y + h / 2)
    end
  end,
}
