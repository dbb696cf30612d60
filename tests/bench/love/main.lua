-- For each line that it reads, moves the sprites and fills their batch for some frames, and prints
-- the seconds that took. At the end it draws them, and its exit status says if they were right.

local ffi = require "ffi"

local COUNT, FRAMES, DT = 10000, 20, 1 / 60

assert(jit.status(), "the JIT is off")

local texture = love.image.newImageData(8, 8)
texture:mapPixel(function()
  return 1, 1, 1, 1
end)
local batch = love.graphics.newSpriteBatch(love.graphics.newImage(texture), COUNT, "stream")
local sprites = ffi.new("struct { double x, y, speed_x, speed_y; }[?]", COUNT)
for i = 0, COUNT - 1 do
  sprites[i] = { 100 + i % 100 * 3, 100 + math.floor(i / 100), 1, 2 }
end

-- Two loops, so that the calls into LÖVE do not keep the first from being compiled.
local function frame()
  for i = 0, COUNT - 1 do
    local sprite = sprites[i]
    sprite.x, sprite.y = sprite.x + sprite.speed_x * DT, sprite.y + sprite.speed_y * DT
  end
  batch:clear()
  local add = batch.add
  for i = 0, COUNT - 1 do
    add(batch, sprites[i].x, sprites[i].y)
  end
end

local function is_drawn(seconds)
  local canvas = love.graphics.newCanvas(512, 512)
  canvas:renderTo(function()
    love.graphics.draw(batch)
  end)
  local pixels, x, y = canvas:newImageData(), 100 + seconds, 100 + 2 * seconds
  return batch:getCount() == COUNT
    and love.graphics.getStats().drawcalls == 1
    and pixels:getPixel(x + 1, y + 1) == 1
    and pixels:getPixel(x - 2, y + 1) == 0
end

function love.run()
  local frames = 0
  for _ in io.lines() do
    local began = love.timer.getTime()
    for _ = 1, FRAMES do
      frame()
    end
    print("took " .. love.timer.getTime() - began)
    io.flush()
    frames = frames + FRAMES
  end
  os.exit(is_drawn(frames * DT) and 0 or 1)
end
