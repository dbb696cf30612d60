-- Prints the seconds that plain Lua takes to move a million entities once.

local COUNT, DT = 1000000, 1 / 60

local entities = {}
for i = 1, COUNT do
  entities[i] = { position = { x = 0.0, y = 0.0 }, course = { x = 1.0, y = 2.0 } }
end

local function move(dt)
  for i = 1, COUNT do
    local e = entities[i]
    local position, course = e.position, e.course
    position.x = position.x + course.x * dt
    position.y = position.y + course.y * dt
  end
end

move(DT)
local start = os.clock()
move(DT)
print(os.clock() - start)
assert(entities[COUNT].position.y == 4 * DT)
