-- The chase camera. After a death far from the respawn point, it lingers to show what happened,
-- fades out, and fades in at the respawn point.
local FAR, STAY_SECONDS, FADE_SECONDS = 12, 0.4, 0.15

component "chase" {
  doc = "Makes a camera follow the player, looking ahead the way that they move.",
  fields = {
    lead = { type = "number", default = 2.5, min = 0, unit = "tiles", doc = "The look-ahead." },
    pan = { type = "number", default = 4, min = 0, unit = "tiles/s", doc = "Look-ahead speed." },
    above = { type = "number", default = 2, unit = "tiles", doc = "How far above the player." },
    slack = { type = "number", default = 3.7, min = 0, doc = "Lower jumps are not followed." },
    floor = { type = "number", doc = "The height that the player last stood at." },
    cut = { type = "number", min = 0, unit = "s", doc = "Time left in the fade after a death." },
  },
}

assemblage "chase_camera" {
  doc = "The camera. The game makes it.",
  camera = { smoothing = 0.18 },
  chase = {},
}

---@param x number
---@param low number
---@param high number
---@return number
local function clamp(x, low, high)
  return math.max(low, math.min(high, x))
end

processor "chase" {
  query = { "camera", "chase" },
  after = "physics",
  before = "camera",
  while_paused = true,
  each = function(e, dt)
    local camera, chase, player = e.camera, e.chase, world.query("lives")[1]
    local staying = chase.cut > FADE_SECONDS
    chase.cut = math.max(chase.cut - dt, 0)
    if staying and chase.cut <= FADE_SECONDS then
      staying, camera.settled = false, false
    end
    camera.follow = not staying and player and player.lives.count > 0 and player or nil
    if not camera.follow then
      return
    end
    local y, speed = player.position.y, player.velocity and player.velocity.x or 0
    local standing = not camera.settled or not player.body or player.body.on_ground
    chase.floor = standing and y or clamp(chase.floor, y - chase.slack, y)
    camera.offset_y = chase.above + chase.floor - y
    if speed ~= 0 then
      local swing = (speed > 0 and 1 or -1) * chase.pan * dt
      camera.offset_x = clamp(camera.offset_x + swing, -chase.lead, chase.lead)
    end
  end,
}

handler "cut_after_death" {
  event = "entity_died",
  run = function(data)
    local e = data.entity
    if not (world.alive(e) and e.lives and e.lives.count > 1 and e.respawn) then
      return
    end
    local dx, dy = e.position.x - e.respawn.x, e.position.y - e.respawn.y
    for _, camera in ipairs(dx * dx + dy * dy > FAR * FAR and world.query("chase") or {}) do
      camera.chase.cut = STAY_SECONDS + FADE_SECONDS
    end
  end,
}

hud "cut" {
  before = { "signposts", "status" },
  draw = function()
    local camera = world.query("chase")[1]
    local dark = camera and 1 - math.abs(camera.chase.cut / FADE_SECONDS - 1) or 0
    if dark > 0 then
      local w, h = draw.size()
      draw.rect(0, 0, w, h, ("#1a1428%02x"):format(math.floor(255 * dark)))
    end
  end,
}
