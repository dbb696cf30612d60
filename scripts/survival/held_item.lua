-- Draws the item in the player's hand, and swings it with the arm.

local inventory = require "inventory"

---For each frame of a pose: the hand, in pixels from the feet; and the icon's turns, anticlockwise.
---An icon has its handle at the lower left.
local HANDS = {
  idle = { { -1, 9 }, { -1, 9 }, { -1, 8 }, { 0, 8 } },
  walk = { { -4, 8 }, { -3, 8 }, { 0, 9 }, { 3, 9 }, { 4, 8 }, { 3, 8 }, { 0, 9 }, { -3, 9 } },
  ride = { { 4, 10 } },
  rise = { { -5, 10 } },
  fall = { { -7, 17, 0.25 } },
  work = { { -6, 17, 0.25 }, { 4, 14, 0 }, { 3, 11, -0.125 }, { 3, 10, -0.25 } },
}

---Pixels from the middle of an icon to its handle, along each side.
local GRIP = 5

---A tool at rest points ahead, clear of the face.
local LOWERED = -0.125

---Items other than tools are drawn at the scale SMALL, AHEAD pixels in front of the hand.
local SMALL, AHEAD = 0.75, 6

assemblage "held_item" {
  doc = "The picture of what is in the player's hand. The game makes and moves it.",
  size = { w = 0.001, h = 0.001 },
  sprite = { layer = 21 },
  facing = {},
}

---The item to draw. While working, the equipped tool is used if it beats the item in hand.
---@param e Entity
---@param pose string
---@return table? item
local function in_use(e, pose)
  local held = inventory.item(e, e.inventory.chosen)
  local worn = pose == "work" and inventory.item(e, inventory.tool_slot(e))
  local job = e.worker and e.worker.job
  local quality = job == "dig" and "digs" or job ~= "build" and "strength"
  return worn and quality and worn[quality] > (held and held[quality] or 1) and worn or held
end

---@param item table
---@param hand number[]
---@return table sprite
local function sprite_of(item, hand)
  local tool = item.worn == "tool"
  local angle = 2 * math.pi * (hand[3] or tool and LOWERED or 0)
  local scale, reach = tool and 1 or SMALL, tool and GRIP or 0
  local x = hand[1] + (tool and 0 or AHEAD) + reach * (math.cos(angle) - math.sin(angle))
  local y = hand[2] + reach * (math.cos(angle) + math.sin(angle)) - 8 * scale
  return {
    image = item.icon,
    angle = angle,
    offset_x = x / 16,
    offset_y = y / 16,
    scale_x = scale,
    scale_y = scale,
  }
end

processor "hold_item" {
  after = { "pose", "animation" },
  run = function()
    local e = world.query("hiker", "inventory", "position", "size", "sprite", "facing")[1]
    local animation = e and e.sprite.angle == 0 and e.sprite.animation
    local pose = animation and animation:match("[^_]*$")
    local item = HANDS[pose] and in_use(e, pose)
    local shown = item and item.icon

    -- A teleport can leave a held_item in a dormant chunk, which later wakes as a duplicate.
    local pictures = world.find("held_item")
    for i = shown and 2 or 1, #pictures do
      world.destroy(pictures[i])
    end
    if item and shown then
      local picture = pictures[1] or world.spawn("held_item", e.position.x, e.position.y)
      local frame = math.floor(e.sprite.time * defs.animation[animation].fps) % #HANDS[pose] + 1
      local sprite = sprite_of(item, HANDS[pose][frame])
      sprite.angle = e.facing.direction == "left" and -sprite.angle or sprite.angle
      sprite.offset_x = sprite.offset_x + e.sprite.offset_x
      picture.sprite, picture.facing.direction = sprite, e.facing.direction
      picture.position = { x = e.position.x + e.size.w / 2, y = e.position.y + e.sprite.offset_y }
    end
  end,
}
