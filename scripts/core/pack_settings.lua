-- The screens of the settings that packs define: a list of the packs, and each pack's settings.

local pages = require "pages"
local setting_row = require "setting_row"
local widgets = require "widgets"

local PACK_ROWS, PACK_WIDTH = 6, 240
local ROWS, WIDTH, DOC_ROWS, DOC_LINES = 5, 440, 2, 3

local list_page, page, chosen_pack = 1, 1, nil

---@class SettingGroup
---@field pack string
---@field [integer] SettingInfo

---@return SettingGroup[]
local function by_pack()
  local groups, group_of = {}, {}
  for _, info in ipairs(setting.list()) do
    if not group_of[info.pack] then
      group_of[info.pack] = { pack = info.pack }
      groups[#groups + 1] = group_of[info.pack]
    end
    table.insert(group_of[info.pack], info)
  end
  return groups
end

---@param pack string
---@return string
local function title_of(pack)
  local game = defs.game[pack]
  local title = game and game.title ~= "" and tr(game.title)
  return title or (pack:gsub("[_-]", " "):gsub("^%l", string.upper))
end

---@param title string
---@param number integer
---@param count integer
---@return string
local function with_page(title, number, count)
  local values = { title = title, page = number, pages = count }
  return count > 1 and tr("{title}, page {page} of {pages}", values) or title
end

---Wraps the text at spaces, into at most DOC_LINES lines.
---@param x number
---@param y number
---@param text string
local function draw_doc(x, y, text)
  text = text:gsub("%c", " ")
  for line = 1, DOC_LINES do
    local head = draw.text_fit(text, WIDTH)
    if head ~= text then
      head = line == DOC_LINES and draw.text_fit(text, WIDTH - 16) .. ".."
        or head:match("^.* ")
        or head
    end
    draw.text(x, y + (line - 1) * select(2, draw.text_size("M")), head, widgets.colors.faint)
    text = text:sub(#head + 1)
  end
end

---Draws a page of a pack's settings. The row after the last setting restores the defaults.
---@param group SettingGroup
---@return boolean back
local function draw_group(group)
  local count = #group // ROWS + 1
  local rows = count > 1 and ROWS or #group + 1
  page = math.min(page, count)
  local title = with_page(draw.text_fit(title_of(group.pack), WIDTH // 2), page, count)
  local menu, doc = widgets.menu(title, rows + DOC_ROWS + 1, WIDTH), ""
  for i = (page - 1) * ROWS + 1, (page - 1) * ROWS + rows do
    if group[i] then
      doc = setting_row.draw(menu, group[i]) or doc
    elseif i > #group + 1 then
      menu:next()
    elseif menu:button(tr("Restore defaults")) then
      for _, info in ipairs(group) do
        setting.set(info.name, nil)
      end
    end
  end
  draw_doc(menu.x, menu.y + 1, doc)
  for _ = 1, DOC_ROWS do
    menu:next()
  end
  local turned, back = pages(menu, page, count)
  page = turned
  return back
end

---@param groups SettingGroup[]
---@return boolean back
local function draw_packs(groups)
  local count = (#groups + PACK_ROWS - 1) // PACK_ROWS
  local rows = math.min(#groups, PACK_ROWS)
  local title = with_page(tr("More settings"), list_page, count)
  local menu = widgets.menu(title, rows + 1, PACK_WIDTH)
  for row = 1, rows do
    local group = groups[(list_page - 1) * PACK_ROWS + row]
    if not group then
      menu:next()
    elseif menu:button(draw.text_fit(title_of(group.pack), PACK_WIDTH - 16)) then
      chosen_pack, page = group.pack, 1
      setting_row.cancel_drag()
      ui.open("core_pack_settings")
    end
  end
  local turned, back = pages(menu, list_page, count)
  list_page = turned
  return back
end

screen "core_more_settings" {
  doc = "Lists the packs that have settings. If only one has any, shows those.",
  pauses = true,
  hides_hud = true,
  full_size = true,
  draw = function()
    widgets.shade()
    if ui.just_opened() then
      list_page, page = 1, 1
      setting_row.cancel_drag()
    end
    local groups = by_pack()
    if #groups == 1 and draw_group(groups[1]) or #groups ~= 1 and draw_packs(groups) then
      ui.close("core_more_settings")
    end
  end,
}

screen "core_pack_settings" {
  doc = "The settings of the pack that was chosen in core_more_settings.",
  pauses = true,
  hides_hud = true,
  full_size = true,
  draw = function()
    widgets.shade()
    for _, group in ipairs(by_pack()) do
      if group.pack == chosen_pack and not draw_group(group) then
        return
      end
    end
    ui.close("core_pack_settings")
  end,
}
