local widgets = require "core:widgets"

local colors = widgets.colors
local DROP_SECONDS = 0.35

---@param count integer
---@param one string
---@param many string
---@return string
local function counted(count, one, many)
  return ("%d %s"):format(count, count == 1 and one or many)
end

---@param state table the root's match
---@return string? title
---@return string? color
---@return string? line
local function wording(state)
  local level = world.root.level
  local title = level and level.title ~= "" and level.title
  if state.ending then
    local won = counted(state.victories, "level won", "levels won")
    local lost = counted(state.losses, "game over", "games over")
    return "The End", colors.accent, ("Thank you for playing!\n%s, %s"):format(won, lost)
  elseif state.phase == "start" then
    return title or "Ready?", colors.text, level and level.hint or "Roll to the flag."
  elseif state.phase == "victory" then
    local line = title and title .. " is behind you." or "You got there."
    local time = ("It took %d:%04.1f"):format(state.took // 60, state.took % 60 * 10 // 1 / 10)
    return "Victory!", colors.accent, line .. "\n" .. time
  elseif state.phase == "game_over" then
    return "Game Over", "#ff8669", "Dust yourself off and roll again."
  end
end

hud "phase_banner" {
  doc = "Says which phase it is, and how to go on.",
  after = "status",
  draw = function()
    local state = world.root.match
    local title, color, line = wording(state)
    if not (title and line) then
      return
    end
    local screen_w, screen_h = draw.size()
    local line_w, line_h = draw.text_size(line)
    local w, h = math.max(2 * draw.text_size(title), line_w, 176) + 40, line_h + 84
    local early = math.max(1 - state.seconds / DROP_SECONDS, 0)
    local x, y = screen_w // 2, (screen_h - h) // 4 - early ^ 3 * screen_h // 2
    widgets.panel(x - w // 2, y, w, h)
    draw.text(x, y + 12, title, { color = color, shadow = colors.ink, scale = 2, align = "center" })
    draw.text(x, y + 48, line, { color = colors.text, align = "center" })
    local prompt = ui.time() % 1.2 < 0.8 and colors.faint or "#6080a8"
    draw.text(x, y + h - 28, "Press Enter or click", { color = prompt, align = "center" })
  end,
}
