-- The screen on which the player picks a language, and what is translated of the engine's kinds.

local pages = require "pages"
local widgets = require "widgets"

patch.kind "action" { translated = { "name" } }
patch.kind "game" { translated = { "title" } }
patch.kind "setting" { translated = { "label", "doc", "values" } }

local ROWS, WIDTH = 6, 336

local page = 1

---@param menu Column
---@param language { code: string, name: string, model_translated?: boolean }
local function draw_row(menu, language)
  local x, y, w = menu:next()
  if widgets.row(x, y, w, language.name) then
    tr.set_language(language.code)
  end
  if language.model_translated then
    local style = { color = widgets.colors.faint, align = "right" }
    draw.text(x + w - 28, widgets.text_top(y), tr("model-translated"), style)
  end
  if language.code == ui.setting("language") then
    draw.image(x + w - 19, y + 7, "check.png")
  end
end

screen "core_language" {
  doc = "Lists the languages that the loaded packs have text in.",
  pauses = true,
  hides_hud = true,
  full_size = true,
  draw = function()
    widgets.shade()
    local languages = tr.languages()
    table.sort(languages, function(a, b)
      return a.name < b.name
    end)
    table.insert(languages, 1, { code = "", name = tr("Same as the system") })
    local count, rows = (#languages + ROWS - 1) // ROWS, math.min(#languages, ROWS)
    page = ui.just_opened() and 1 or math.min(page, count)
    local menu = widgets.menu(tr("Language"), rows + 1, WIDTH)
    for i = (page - 1) * ROWS + 1, (page - 1) * ROWS + rows do
      if languages[i] then
        draw_row(menu, languages[i])
      else
        menu:next()
      end
    end
    local turned, back = pages(menu, page, count)
    page = turned
    if back then
      ui.close("core_language")
    end
  end,
}
