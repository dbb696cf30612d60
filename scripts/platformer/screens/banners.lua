-- The banners for a level's start, victory, game over and the ending.

local best_times = require "best_times"
local levels = require "levels"
local widgets = require "core:widgets"

local colors = widgets.colors
local TOP, LINE, MOST_ROWS, ROWS_WIDTH = 26, 16, 7, 272
local DROP_SECONDS = 0.35

-- Lets the player see the confetti or the death before a banner covers it.
local DELAY_SECONDS = 0.5

---@class Banner
---@field title string
---@field color string
---@field text string
---@field rows? string[][] under the text, each with a left and a right
---@field delay? number

---@return Banner
local function start()
  local level, course = world.root.level, levels.course_beside(world.name())
  local text = level and tr(level.hint) or tr("Roll to the flag.")
  for i, each in ipairs(course) do
    if each.name == world.name() and #course > 1 then
      text = tr("Level {level} of {levels}", { level = i, levels = #course }) .. "\n" .. text
    end
  end
  local title = level and level.title ~= "" and tr(level.title) or tr("Ready?")
  return { title = title, color = colors.text, text = text }
end

---@param took number
---@return Banner
local function victory(took)
  local best = best_times.best(world.name())
  local text = tr("It took {time}", { time = best_times.clock(took) })
  if best then
    local beaten = best < took and tr("Your best is {time}", { time = best_times.clock(best) })
    text = text .. "\n" .. (beaten or tr("Your best yet!"))
  end
  return { title = tr("Victory!"), color = colors.accent, text = text, delay = DELAY_SECONDS }
end

---@return Banner
local function ending()
  local rows = {}
  for i, level in ipairs(levels.course_beside(world.name())) do
    local best = best_times.best(level.name)
    rows[i] = { tr(level.title), best and best_times.clock(best) or tr("not won") }
  end
  local text = tr("Thank you for playing!")
  return {
    title = tr("The End"),
    color = colors.accent,
    text = text,
    rows = #rows <= MOST_ROWS and rows or nil,
  }
end

---@param state table the root's match
---@return Banner?
local function banner_for(state)
  if state.ending then
    return ending()
  elseif state.phase == "start" then
    return start()
  elseif state.phase == "victory" then
    return victory(state.took)
  elseif state.phase == "game_over" then
    local text = tr("Dust yourself off and roll again.")
    return { title = tr("Game Over"), color = "#ff8669", text = text, delay = DELAY_SECONDS }
  end
end

hud "phase_banner" {
  doc = "Says which phase it is, and how to go on.",
  after = "status",
  draw = function()
    local banner = banner_for(world.root.match)
    if not banner then
      return
    end
    local rows, text_w, text_h = banner.rows or {}, draw.text_size(banner.text)
    local w = math.max(2 * draw.text_size(banner.title), text_w, rows[1] and ROWS_WIDTH or 176) + 40
    local h = text_h + 76 + (rows[1] and #rows * LINE + 6 or 0)
    local early = math.max(1 - (world.root.match.seconds - (banner.delay or 0)) / DROP_SECONDS, 0)
    local x, y = draw.size() // 2, TOP - early ^ 3 * (TOP + h) // 1
    widgets.panel(x - w // 2, y, w, h)
    local large = { color = banner.color, shadow = colors.ink, scale = 2, align = "center" }
    draw.text(x, y + 10, banner.title, large)
    draw.text(x, y + 44, banner.text, { color = colors.text, align = "center" })
    for i, row in ipairs(rows) do
      local top = y + 50 + text_h + (i - 1) * LINE
      draw.text(x - ROWS_WIDTH // 2, top, row[1], colors.faint)
      draw.text(x + ROWS_WIDTH // 2, top, row[2], { color = colors.accent, align = "right" })
    end
    local prompt = ui.time() % 1.2 < 0.8 and colors.faint or "#6080a8"
    draw.text(x, y + h - 26, tr("Press Enter or click"), { color = prompt, align = "center" })
  end,
}
