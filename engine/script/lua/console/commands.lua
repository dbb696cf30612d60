-- The console's built-in commands. A pack's command of the same name overrides the built-in one.

local log = require "console.log"
local native = require "native"

local commands = {}

local MIN_SPEED, MAX_SPEED, MAX_STEPS, MAX_DROP = 0.01, 100, 36000, 1000

local world, input = native.modules.world, native.modules.input

---Playback and debug-draw settings, changed by these commands and by the debugger's keys.
commands.state = { speed = 1, paused = false, steps = 0, boxes = false }

---@class ConsoleCommand
---@field doc? string
---@field run function
---@field takes? string[]
---@field read_only? boolean the command never changes the world

---@type table<string, ConsoleCommand>
local builtin = {}

---@param name string
---@param is_valid any
local function check_usage(name, is_valid)
  if not is_valid then
    error("write " .. builtin[name].doc, 0)
  end
end

---@return table<string, ConsoleCommand>
function commands.all()
  local all = {}
  for _, from in ipairs({ builtin, native.definitions("command") }) do
    for name, command in pairs(from) do
      all[name] = command
    end
  end
  return all
end

builtin.help = {
  doc = "help: lists the commands. Any other line is Lua.",
  read_only = true,
  run = function()
    for name, command in native.deterministic.pairs(commands.all()) do
      local doc = command.doc or ""
      log.print(doc:sub(1, #name) == name and doc or name .. ": " .. doc)
    end
  end,
}

---@param x number
---@param y number
---@return integer y of the cell that is on the ground under that point, or over it if it is buried
local function ground_at(x, y)
  local tiles, _, bottom = assert(native.definitions("tile")), world.bounds()
  local function is_solid(row)
    local tile = tiles[world.tile(x, row) or ""]
    return tile and tile.solid
  end
  local row = math.floor(y)
  while is_solid(row) do
    row = row + 1
  end
  for below = row - 1, math.max(bottom or row, row - MAX_DROP), -1 do
    if is_solid(below) then
      return below + 1
    end
  end
  return row
end

builtin.spawn = {
  doc = "spawn NAME [X Y]: makes one there, or else under the pointer.",
  takes = { "assemblage" },
  run = function(name, x, y)
    check_usage("spawn", type(name) == "string" and (x == nil or tonumber(x) and tonumber(y)))
    if not x then
      x, y = input.aim()
    end
    local assemblage = native.definitions("assemblage")[native.resolve("assemblage", name) or name]
    local organism = assemblage and assemblage.organism
    local species = organism and native.definitions("species")[organism.species]
    if species and species.moves == "rooted" then
      -- A plant spawned in the air would die at once, and a seedling would be hard to see.
      local age = tonumber(species.laws and species.laws.maturity) or organism.age
      world.spawn(name, x // 1, ground_at(x, y), { organism = { age = age } })
    else
      world.spawn(name, x, y)
    end
  end,
}

builtin.teleport = {
  doc = "teleport X [Y]: moves whatever the player steers.",
  run = function(x, y)
    check_usage("teleport", type(x) == "number" and (y == nil or type(y) == "number"))
    for _, e in ipairs(world.query(native.player_component(), "position")) do
      e.position = { x = x, y = y }
    end
  end,
}

builtin.regenerate = {
  doc = "regenerate: makes the land anew by today's formulas, but for what play changed.",
  run = native.regenerate,
}

builtin.setting = {
  doc = "setting NAME [VALUE]: shows a setting, or changes it. With nil, restores its default.",
  takes = { "setting" },
  run = function(name, value, extra)
    check_usage("setting", type(name) == "string" and extra == nil)
    if value == nil then
      return log.print(tostring(native.setting(name)))
    elseif value == "nil" then
      value = nil
    elseif type(native.setting(name)) == "string" then
      value = tostring(value) -- an enum's value may look like a number or a boolean
    end
    native.setting(name, value)
  end,
}

builtin.speed = {
  doc = ("speed N: plays N times as fast, from %s to %s."):format(MIN_SPEED, MAX_SPEED),
  read_only = true,
  run = function(speed)
    check_usage("speed", type(speed) == "number" and speed >= MIN_SPEED and speed <= MAX_SPEED)
    commands.state.speed = speed
  end,
}

builtin.pause = {
  doc = "pause: stops the ticks, or starts them again. So does F5.",
  read_only = true,
  run = function()
    commands.state.paused = not commands.state.paused
  end,
}

builtin.step = {
  doc = ("step [N]: pauses, and runs one tick or up to %d. So does F6."):format(MAX_STEPS),
  read_only = true,
  run = function(ticks)
    ticks = ticks or 1
    check_usage("step", math.type(ticks) == "integer" and ticks >= 0 and ticks <= MAX_STEPS)
    commands.state.paused, commands.state.steps = true, commands.state.steps + ticks
  end,
}

builtin.boxes = {
  doc = "boxes: shows or hides the collision boxes. So does F7.",
  read_only = true,
  run = function()
    commands.state.boxes = not commands.state.boxes
  end,
}

commands.builtin = builtin

return commands
