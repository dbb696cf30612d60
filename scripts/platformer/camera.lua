component "chase" {
  doc = "Makes a camera follow the player, looking ahead the way that they move.",
  fields = {
    lead = { type = "number", default = 2.5, min = 0, unit = "tiles", doc = "How far ahead." },
    pan = { type = "number", default = 4, min = 0, unit = "tiles/s", doc = "How fast it swings." },
  },
}

assemblage "chase_camera" {
  category = "player",
  camera = { smoothing = 0.18, offset_y = 2 },
  chase = {},
}

processor "chase" {
  query = { "camera", "chase" },
  each = function(e, dt)
    local camera, chase = e.camera, e.chase
    camera.follow = camera.follow or world.query("lives")[1]
    local velocity = camera.follow and camera.follow.velocity
    if velocity and velocity.x ~= 0 then
      local offset = camera.offset_x + (velocity.x > 0 and 1 or -1) * chase.pan * dt
      camera.offset_x = math.max(-chase.lead, math.min(chase.lead, offset))
    end
  end,
}
