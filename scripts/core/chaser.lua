-- Enemies that wander, see a player and give chase. The entity's `route` does the moving.

component "chaser" {
  doc = "Sets the target of the entity's `route` to the nearest thing that it sees.",
  fields = {
    of = { type = "component", default = "controller", doc = "What its quarry has." },
    sight = { default = 6, min = 0, unit = "tiles", doc = "How far it sees, but for walls." },
    forgets = {
      default = 10,
      min = 0,
      unit = "tiles",
      doc = "It follows a quarry that is out of sight, until that is so far away.",
    },
    hesitates = { default = 0, min = 0, unit = "s", doc = "How long it stands before a chase." },
    wander = {
      default = 0,
      min = 0,
      unit = "tiles",
      doc = "How far it strolls from home between chases. With 0, its route keeps its own points.",
    },
    home_x = { default = 0, unit = "tiles", doc = "Its position when it gained the component." },
    home_y = { default = 0, unit = "tiles", doc = "Its position when it gained the component." },
    stroll = { default = 0, min = 0, unit = "s", doc = "The time until its next stroll." },
  },
  on_add = function(e)
    if e.position then
      e.chaser = { home_x = e.position.x, home_y = e.position.y }
    end
  end,
}

event "quarry_spotted" { doc = "{ entity, quarry }: a chaser that had no quarry has seen one." }

---@param e Entity
---@return Entity? quarry the one that it had, if it has not lost that
local function remembered_quarry(e)
  local quarry = e.route.target
  if quarry and quarry[e.chaser.of] and select(3, world.toward(e, quarry)) <= e.chaser.forgets then
    return quarry
  end
end

---@param e Entity
---@param dt number
local function wander(e, dt)
  local chaser = e.chaser
  chaser.stroll = math.max(chaser.stroll - dt, 0)
  if chaser.stroll == 0 then
    local dx, dy = 2 * math.random() - 1, e.gravity and 0 or 2 * math.random() - 1
    local x, y = chaser.home_x + dx * chaser.wander, chaser.home_y + dy * chaser.wander
    e.route.points, chaser.stroll = { { x = x, y = y } }, 1 + 2 * math.random()
  end
end

---Stops an entity, unless it is being knocked back. One with gravity goes on falling.
---@param e Entity
---@param seconds number for which its route lets go
local function halt(e, seconds)
  if e.route.stun == 0 then
    e.velocity, e.route.stun = { x = 0, y = e.gravity and e.velocity.y or 0 }, seconds
  end
end

processor "chaser" {
  doc = "Chooses the chasers' quarries, and where they stroll.",
  query = { "chaser", "route", "position", "velocity" },
  before = "route",
  each = function(e, dt)
    local chaser, before = e.chaser, e.route.target
    local seen = world.nearest(e, chaser.of, { within = chaser.sight, in_sight = true })
    local quarry = seen or remembered_quarry(e)
    if quarry ~= before then
      e.route.target = quarry
    end
    if quarry and not before then
      halt(e, chaser.hesitates)
      world.emit("quarry_spotted", { entity = e, quarry = quarry })
    elseif before and not quarry then
      halt(e, 0)
    elseif not quarry and chaser.wander > 0 then
      wander(e, dt)
    end
  end,
}
