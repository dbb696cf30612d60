-- The Help and About screens.

local parts = require "hud"
local widgets = require "core:widgets"

local WIDTH, LINE, key = 432, 16, parts.key

---@param name string
---@param title string
---@param rows fun(): string[][] each is a line, or a line's two columns
local function page(name, title, rows)
  screen(name) {
    pauses = true,
    hides_hud = true,
    draw = function()
      widgets.shade()
      local lines = rows()
      local room = math.ceil(#lines * LINE / 27)
      local menu = widgets.menu(title, room + 1, WIDTH)
      for i, line in ipairs(lines) do
        local y, colors = menu.y + (i - 1) * LINE - 2, widgets.colors
        draw.text(menu.x, y, line[1], line[2] and colors.accent or colors.text)
        draw.text(menu.x + 128, y, line[2] or "", colors.text)
      end
      for _ = 1, room do
        menu:next()
      end
      if menu:button(tr("Back")) then
        ui.close(name)
      end
    end,
  }
end

page("help", tr("Live as many days as you can"), function()
  return {
    { key("left") .. ", " .. key("right") .. ", " .. key("jump"), tr("Walk, jump and swim") },
    { key("up") .. ", " .. key("down"), tr("Climb ladders; mount and dismount") },
    { tr("Left button"), tr("Dig, fell, build, plant or strike") },
    { tr("Right button"), tr("The same, on the wall behind") },
    { key("use_item"), tr("Eat, use, open, harvest or feed") },
    { key("whistle"), tr("Tell tame animals to follow or stay") },
    { key("pick_up"), tr("Pick up things and fruit nearby") },
    { key("inventory"), tr("The inventory, and crafting") },
    {
      table.concat({ key("map"), key("guide"), key("goals"), key("journal") }, ", "),
      tr("Map, field guide, goals and journal"),
    },
    { tr("Digits, wheel"), tr("Choose from the hotbar") },
    { tr("Walk as you dig, to make a tunnel or stairs.") },
  }
end)

page("about", "Wildmark", function()
  return {
    {
      tr(
        "Made with Loam. Every rule of this game is Lua,\n"
          .. "which you can read, and change with a mod:"
      ),
    },
    { "" },
    { "" },
    { "  loam new mod my_mod --game survival" },
    { "" },
    { tr("The font is Spleen, by Frederic Cambus.") },
    { tr("Other alphabets are from GNU Unifont.") },
  }
end)
