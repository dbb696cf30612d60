-- The debugger's ecosystem view: populations, and an animal's scores, ranges, route and target.

local gui = require "gui.core"
local native = require "native"
local paint = require "paint"

local debugger_life = {}

local colors, life = gui.colors, native.modules.life

---In pixels.
local DOT, DASH, BARB = 2, 8, 12

---In letters: the bar of the highest score.
local SCORE_BAR = 16

---@param x number
---@return string[][] rows each a name and a value; none where nothing lives
function debugger_life.stats(x)
  local rows, number = {}, nil
  for name in native.deterministic.pairs(assert(native.definitions("species"))) do
    local census, races = life.census(name, x), 0
    if census then
      for _, members in ipairs(census.races) do
        races = races + (members > 0 and 1 or 0)
      end
      local of = #census.races > 1 and (" in %d race%s"):format(races, races == 1 and "" or "s")
      rows[#rows + 1], number = { name, census.population .. (of or "") }, census.ecosystem
    end
  end
  if number then
    table.insert(rows, 1, { "ecosystem", tostring(number) })
    table.insert(rows, 2, { "borders", ("%d to %d"):format(life.borders(x)) })
  end
  return rows
end

---@param frame OverlayFrame
---@param x number
---@param y number
---@return number x
---@return number y
local function to_screen(frame, x, y)
  return (x - frame.left) * frame.tile, (frame.top - y) * frame.tile
end

---@param x number
---@param y number
---@param side number
---@param color integer
local function dot(x, y, side, color)
  paint.rect((x - side / 2) // 1, (y - side / 2) // 1, side, side, color)
end

---@param x number
---@param y number
---@param angle number
---@param length number
---@param color integer
local function ray(x, y, angle, length, color)
  for along = 0, length, math.max(length / 4096, 1) do
    dot(x + along * math.cos(angle), y + along * math.sin(angle), DOT, color)
  end
end

---@param x number
---@param y number
---@param radius number
---@param color integer
local function ring(x, y, radius, color)
  local dots = math.ceil(2 * math.pi * radius / DASH)
  for i = 1, dots do
    local angle = 2 * math.pi * i / dots
    local at_x, at_y = x + radius * math.cos(angle), y + radius * math.sin(angle)
    dot(at_x, at_y, 2 * DOT + 2, colors.back)
    dot(at_x, at_y, 2 * DOT, color)
  end
end

---@param frame OverlayFrame
---@param e Entity
---@return number x
---@return number y
local function middle(frame, e)
  local w, h = e.size and e.size.w or 1, e.size and e.size.h or 1
  return to_screen(frame, e.position.x + w / 2, e.position.y + h / 2)
end

---@param frame OverlayFrame
---@param e Entity
local function draw_errand(frame, e)
  local errand, span = e.errand, math.ceil(e.size.w)
  for i = 2 * errand.next + 1, #errand.route - 1, 2 do
    local x, y = to_screen(frame, errand.route[i] + span / 2, errand.route[i + 1] + 0.25)
    dot(x, y, 8, colors.back)
    dot(x, y, 6, colors.text)
  end
  if errand.target and errand.target.position then
    local color = errand.purpose == "attack" and colors.bad or colors.accent
    local x, y = middle(frame, errand.target)
    local from_x, from_y = middle(frame, e)
    local back = math.atan(from_y - y, from_x - x)
    ray(x, y, back, math.sqrt((from_x - x) ^ 2 + (from_y - y) ^ 2), color)
    ray(x, y, back - 0.5, BARB, color)
    ray(x, y, back + 0.5, BARB, color)
  end
end

---@param e Entity
---@return boolean
local function is_animal(e)
  return e.organism ~= nil and e.organism.id ~= 0 and e.errand ~= nil and e.size ~= nil
end

---The behaviours that score above 0, the highest first. A star marks the current one.
---@param e Entity
---@return string[][] rows
local function score_rows(e)
  local scores, names, rows = life.scores(e) or {}, {}, {}
  for name, score in pairs(scores) do
    names[#names + 1] = score > 0 and name or nil
  end
  table.sort(names, function(a, b)
    return scores[a] > scores[b] or scores[a] == scores[b] and a < b
  end)
  for i, name in ipairs(names) do
    local mark = name == e.errand.behavior and "*" or " "
    local bar = ("|"):rep(math.ceil(SCORE_BAR * scores[name] / scores[names[1]]))
    local row = (" %s%-12s %6.2f %s"):format(mark, name, scores[name], bar)
    rows[i] = { i == 1 and "scores" or "      ", row }
  end
  return rows
end

---An animal's scores, and its ranges as text, since their rings may be off the screen.
---@param e Entity
---@return string[][] rows for its card; none for another entity
function debugger_life.rows(e)
  if not is_animal(e) then
    return {}
  end
  local rows, laws = score_rows(e), e.organism.laws
  local text = " home=%.1f (green) mating=%.1f (pink)"
  rows[#rows + 1] = { "ranges", text:format(laws.home_range, laws.mating_range) }
  return rows
end

---For an animal: its home, its ranges, its route and its target.
---@param frame OverlayFrame
---@param e Entity
function debugger_life.draw(frame, e)
  if not is_animal(e) then
    return
  end
  local organism = e.organism
  local x, y = to_screen(frame, organism.home_x, organism.home_y)
  ring(x, y, organism.laws.home_range * frame.tile, colors.good)
  dot(x, y, 10, colors.back)
  dot(x, y, 8, colors.good)
  gui.box(x - 20, y + 8, 40, 18, colors.glass)
  gui.label(x - 16, y + 9, "home", colors.good)
  x, y = to_screen(frame, e.position.x + e.size.w / 2, e.position.y)
  ring(x, y, organism.laws.mating_range * frame.tile, 0xff8fd0ff)
  draw_errand(frame, e)
end

return debugger_life
