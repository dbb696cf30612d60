-- Turns one scene, written heading right from the origin, into the same scene heading each way,
-- both at the origin and 10^9 tiles from it. A scenario is given a `scene`, through which it places
-- and measures things in the coordinates that it was written in.

local ways = {}

local LEGEND = { ["#"] = { tile = "rock" }, ["-"] = { tile = "ledge" }, v = { tile = "grass" } }

local PLACES = {
  { label = "", origin = { 0, 0 } },
  { label = ", at +1e9", origin = { 1000000000, 1000000000 } },
  { label = ", at -1e9", origin = { -1000000000, -1000000000 } },
}

-- The real sides that lie ahead, behind, below and above.
local HEADINGS = {
  right = { sign = 1, sides = { "right", "left", "bottom", "top" } },
  left = { sign = -1, sides = { "left", "right", "bottom", "top" } },
  up = { sign = 1, turned = true, sides = { "top", "bottom", "left", "right" } },
  down = { sign = -1, turned = true, sides = { "bottom", "top", "left", "right" } },
}

local SIDES = { "ahead", "behind", "below", "above" }
local FLAGS = { left = "on_left", right = "on_right", bottom = "on_ground", top = "on_ceiling" }

---The engine's tolerance for contacts: how near two places must be to count as one.
ways.EXACT = 2 ^ -20

local Scene = {}
Scene.__index = Scene

---Swaps the axes of a scene that heads up or down.
function Scene:turn(x, y)
  if self.heading.turned then
    return y, x
  end
  return x, y
end

---The real corner of a box.
function Scene:place(x, y, w)
  x, y = self:turn(self.heading.sign < 0 and self.width - x - w or x, y)
  return self.origin[1] + x, self.origin[2] + y
end

---@param shape? { w: number?, h: number?, vx: number?, vy: number? }
function Scene:spawn(name, x, y, shape)
  shape = shape or {}
  local e = world.spawn(name, self:place(x, y, shape.w or 1))
  e.size.w, e.size.h = self:turn(shape.w or 1, shape.h or 1)
  if e.velocity then
    self:throw(e, shape.vx or 0, shape.vy or 0)
  end
  return e
end

function Scene:throw(e, vx, vy)
  e.velocity.x, e.velocity.y = self:turn(vx * self.heading.sign, vy)
end

---Steps, giving an entity this forward speed before each tick.
function Scene:drive(t, e, speed, ticks)
  for _ = 1, ticks do
    self:throw(e, speed, self:velocity(e)[2])
    t:step()
  end
end

---@return number[] corner
function Scene:at(e)
  local x, y = self:turn(e.position.x - self.origin[1], e.position.y - self.origin[2])
  local w = self:turn(e.size.w, e.size.h)
  return { self.heading.sign < 0 and self.width - x - w or x, y }
end

---Checks a corner that a double cannot hold exactly.
function Scene:near(t, e, x, y, within)
  t:near(self:at(e)[1], x, within or ways.EXACT, "x")
  t:near(self:at(e)[2], y, within or ways.EXACT, "y")
end

---@return number[]
function Scene:vector(x, y)
  x, y = self:turn(x, y)
  return { x * self.heading.sign, y }
end

function Scene:velocity(e)
  return self:vector(e.velocity.x, e.velocity.y)
end

function Scene:normal(contact)
  return self:vector(contact.normal_x, contact.normal_y)
end

---The sides on which a body was stopped, such as "ahead below".
function Scene:stopped(e)
  local names = {}
  for i, side in ipairs(self.heading.sides) do
    names[#names + 1] = e.body[FLAGS[side]] and SIDES[i] or nil
  end
  return table.concat(names, " ")
end

---A cell, as a tile rule is given it.
function Scene:cell(name, x, y)
  x, y = self:place(x, y, 1)
  return { name = name, x = x, y = y }
end

---The name of the edge that lies ahead.
function Scene:edge()
  return self.heading.sides[1]
end

---Fits the scene to a map, and gives the real one.
function Scene:lay(map)
  local rows = {}
  for row in map:gmatch("%S+") do
    table.insert(rows, 1, self.heading.sign < 0 and row:reverse() or row)
  end
  self.width = #rows[1]
  local width, height = self:turn(self.width, #rows)
  local text = {}
  for y = height, 1, -1 do
    for x = 1, width do
      local column, row = self:turn(x, y)
      text[#text + 1] = rows[row]:sub(column, column)
    end
    text[#text + 1] = "\n"
  end
  return table.concat(text)
end

local function variants(headings)
  return function(name, map, run)
    local found = {}
    for _, heading in ipairs(headings) do
      for _, place in ipairs(PLACES) do
        local scene = setmetatable({ heading = HEADINGS[heading], origin = place.origin }, Scene)
        found[("%s (%s%s)"):format(name, heading, place.label)] = {
          origin = place.origin,
          gravity = 30,
          legend = LEGEND,
          map = scene:lay(map),
          run = function(t)
            run(t, scene)
          end,
        }
      end
    end
    return found
  end
end

---Gives two functions of a name, a map and `run(t, scene)`. The first defines a scenario for all
---four headings; the second for left and right alone, for scenes that have an up and a down.
---@param define fun(name: string, body: table)
function ways.using(define)
  local function defining(list)
    return function(...)
      for name, body in pairs(list(...)) do
        define(name, body)
      end
    end
  end
  return defining(variants { "right", "left", "up", "down" }),
    defining(variants { "right", "left" })
end

---A map of 12 by 6 with nothing in it.
ways.OPEN = ("............\n"):rep(6)

---The same with a floor one tile thick.
ways.FLOOR = ("............\n"):rep(5) .. "############"

---The same with a wall from x = 8 to 9.
ways.WALL = ("........#...\n"):rep(6)

return ways
