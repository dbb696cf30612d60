-- The main HUD: status bars, minimap, clock, hotbar and the digging cursor.

local calendar = require "calendar"
local effects = require "effects"
local inventory = require "inventory"
local land = require "terrain_map"
local parts = require "hud"
local widgets = require "core:widgets"

local MARGIN, BAR, LINE, SLOT, HOTBAR = 6, 72, 16, parts.SLOT, inventory.HOTBAR
local MAP_W, MAP_H, MAP_STEP, DEEP = 120, 40, 8, 10
local COLD, LOW, HURT_SECONDS, NAME_SECONDS, WARNING_DEGREES = "#76bfee", 0.25, 3, 2, 2

---The height of the year's bar; and the days before winter at which its countdown is lit.
local YEAR_H, NEAR_WINTER = 7, 3
local SEASONS = { "spring", "summer", "autumn", "winter" }
local SEASON_COLORS =
  { spring = "#8fd860", summer = "#ffd84f", autumn = "#f08a3c", winter = "#c8ebf4" }

---@param y number
---@param icon string
---@param share number
---@param color string
local function draw_bar(y, icon, share, color)
  local alarm, filled = share < LOW and ui.time() % 0.8 < 0.4, math.ceil(BAR * math.min(share, 1))
  parts.plate(MARGIN + 14, y + 3, BAR + 6, 10, alarm and parts.BAD or widgets.colors.ink)
  draw.rect(MARGIN + 18, y + 5, BAR, 6, "#352c4a")
  draw.rect(MARGIN + 18, y + 5, filled, 6, color)
  draw.rect(MARGIN + 18, y + 5, filled, 1, "#ffffff70")
  draw.rect(MARGIN + 18, y + 9, filled, 2, "#1a142838")
  draw.image(MARGIN, y, icon)
end

---@param player Entity
---@param title string
---@return boolean shown the HUD has a row for an effect with that title
local function has_effect(player, title)
  for _, one in ipairs(effects.active(player)) do
    if defs.effect[one.effect].title == title then
      return true
    end
  end
  return false
end

---Why health is falling, or else why it soon will.
---@param player Entity
---@return string? text
---@return string? color
local function trouble(player)
  local health, energy, comfort = player.health, player.energy, player.comfort
  local breath, swimming = player.breath, player.swimmer and player.swimmer.swimming
  local hurt = health.since < HURT_SECONDS and health.cause ~= ""
  if hurt and not has_effect(player, health.cause) then
    return parts.capital(tr(health.cause)), parts.BAD
  elseif breath and breath.left < breath.most * 0.75 and swimming then
    return tr("Hold {key} to swim up", { key = parts.key("jump") }), COLD
  elseif energy and energy.value < energy.most * LOW then
    return tr("Hungry"), widgets.colors.accent
  elseif comfort and comfort.felt < comfort.low + WARNING_DEGREES then
    return tr("Cold"), COLD
  elseif comfort and comfort.felt > comfort.high - WARNING_DEGREES then
    return tr("Hot"), widgets.colors.accent
  end
end

---Draws a row for each effect, with its time left. Pointing at a row explains it.
---@param player Entity
---@param y number
---@return number y below the rows
local function draw_effects(player, y)
  for _, one in ipairs(effects.active(player)) do
    local effect, left = defs.effect[one.effect], math.ceil(effects.left(player, one.effect))
    local text = ("%s %d:%02d"):format(tr(effect.title), left // 60, left % 60)
    draw.image(MARGIN, y + 1, effect.icon)
    widgets.label(MARGIN + 18, y + 1, text, { color = effect.color })
    if effect.doc and parts.pointer_in(MARGIN, y, 18 + draw.text_size(text), LINE) then
      parts.tooltip(MARGIN + 18 + draw.text_size(text), y - 10, { { text = tr(effect.doc) } })
    end
    y = y + LINE
  end
  return y
end

---@param player Entity
local function draw_needs(player)
  local health, energy, breath, y = player.health, player.energy, player.breath, MARGIN + LINE
  draw_bar(MARGIN, "heart.png", health.value / health.most, "#f05249")
  if energy then
    draw_bar(y, "energy.png", energy.value / energy.most, "#f5b83c")
    y = y + LINE
  end
  if breath and breath.left < breath.most then
    draw_bar(y, "bubble.png", breath.left / breath.most, COLD)
    y = y + LINE
  end
  y = draw_effects(player, y)
  local text, color = trouble(player)
  if text then
    widgets.label(MARGIN + 1, y + 1, table.concat(parts.wrap(text, 14), "\n"), { color = color })
  end
end

---@param player Entity
---@param x number
---@param y number
local function draw_minimap(player, x, y)
  local at = player.position
  local left = (math.floor(at.x / MAP_STEP) - MAP_W // 4) * MAP_STEP
  local middle = (at.y + world.surface(at.x)) // 2
  local view = { x = x, y = y, w = MAP_W, h = MAP_H, left = left, step = MAP_STEP, rise = 4 }
  local bottom = math.min(middle - MAP_H * 0.6 * view.rise, at.y - LINE * view.rise)
  view.bottom = bottom // view.rise * view.rise
  land.draw(view)
  land.mark_places(view)
  local depth = math.floor(world.surface(at.x) - at.y)
  local biome = world.biome(at.x, at.y + 1) or ""
  local title = defs.biome[biome] and defs.biome[biome].title or ""
  local name = parts.shorten(title ~= "" and tr(title) or parts.name("biome", biome), MAP_W, ".")
  widgets.label(x + MAP_W // 2, y + MAP_H - 15, name, { align = "center" })
  if depth >= DEEP then
    local text = tr("{tiles} down", { tiles = depth })
    draw.rect(x, y, draw.text_size(text) + 4, LINE - 1, widgets.colors.ink)
    draw.text(x + 2, y - 1, text, widgets.colors.text)
  end
  land.mark(view, at.x, at.y, widgets.colors.accent)
end

---@return string text how long it is until winter, or in winter until spring
local function countdown()
  local coming = world.root.scenery.look == "winter" and "spring" or "winter"
  local days = calendar.days_until(coming)
  local values = {
    season = parts.name("season", coming),
    hours = math.ceil(days * 24),
    days = math.floor(days + 0.5),
  }

  -- TRANSLATORS: These two have room for 14 letters, with the season's name.
  return days < 1.5 and tr("{season} in {hours}h", values) or tr("{season}: {days} days", values)
end

---Draws the year as a bar that starts with spring, with a mark at today.
---@param date Date
---@param x number
---@param y number
local function draw_year(date, x, y)
  local spring, w = calendar.start_of("spring"), MAP_W - 8
  for _, name in ipairs(SEASONS) do
    local from = (calendar.start_of(name) - spring) % 1 * w // 1
    draw.rect(x + 4 + from, y + 2, w - from, 3, SEASON_COLORS[name])
  end
  draw.rect(x + 4, y + 4, w, 1, "#1a142850")
  local today = x + 4 + (date.time_of_year - spring) % 1 * w // 1
  draw.rect(today - 2, y, 4, 7, widgets.colors.ink)
  draw.rect(today - 1, y, 2, 7, "#fffaf0")
  local winter_color = calendar.days_until("winter") < NEAR_WINTER and COLD or widgets.colors.faint
  draw.text(x + MAP_W // 2, y + YEAR_H, countdown(), { color = winter_color, align = "center" })
end

---@param player Entity
local function draw_surroundings(player)
  local x, y, colors = draw.size() - MARGIN - MAP_W - 2, MARGIN + 2, widgets.colors
  local mapped, date, comfort = world.biome(0) ~= nil, calendar.now(), player.comfort
  parts.plate(x - 2, y - 2, MAP_W + 4, (mapped and MAP_H or 0) + 3 * LINE + YEAR_H + 6)
  if mapped then
    draw_minimap(player, x, y)
    y = y + MAP_H
  end
  local time = ("%02d:%02d"):format(date.hour // 1, date.hour % 1 * 60 // 1)
  local state, season = world.root.weather, calendar.season(date)
  local name = state.blizzard > 0.5 and "blizzard" or state.drought > 0.5 and "drought" or season
  draw.text(
    x + 2,
    y + 1,
    parts.shorten(parts.name("season", name), MAP_W - 44, "."),
    SEASON_COLORS[name] or parts.BAD
  )
  draw.text(x + MAP_W - 2, y + 1, time, { color = colors.text, align = "right" })
  draw_year(date, x, y + LINE + 1)
  if parts.pointer_in(x, y, MAP_W, 2 * LINE + YEAR_H) then
    local values =
      { day = date.day, month = tr(calendar.MONTHS[date.month]), year = calendar.year() }
    local text = tr("{day} {month}, year {year}", values)
    parts.tooltip(x, y, { { text = text } }, true)
  end
  y = y + LINE + YEAR_H

  local air, humidity = world.climate(player.position.x, player.position.y)
  local felt = comfort and comfort.felt or air
  local color = comfort and (felt < comfort.low and COLD or felt > comfort.high and parts.BAD)
  local damp = ("%d%%"):format(math.floor(humidity + 0.5))
  draw.image(x, y + LINE + 1, "thermometer.png")
  draw.text(x + 17, y + LINE + 1, ("%d°"):format(math.floor(felt + 0.5)), color or colors.text)
  draw.image(x + MAP_W - 21 - draw.text_size(damp), y + LINE + 1, "droplet.png")
  draw.text(x + MAP_W - 4, y + LINE + 1, damp, { color = colors.text, align = "right" })
end

---What was last in hand, and since when: its name shows for a moment.
local named, named_at = nil, 0.0

---@param player Entity
local function draw_hotbar(player)
  local w, h = draw.size()
  local left, top, chosen = (w - HOTBAR * SLOT) // 2, h - SLOT - 4, player.inventory.chosen
  local slots, tip = math.min(HOTBAR, player.inventory.size), nil

  ---@param number integer
  ---@param x number
  ---@param outline? string
  local function draw_slot(number, x, outline)
    local item, count = inventory.at(player, number)
    local clicked, over = ui.widget("Hotbar " .. number, x, top, SLOT, SLOT)
    parts.slot(
      x + 1,
      top + 1 - (number == chosen and 2 or 0),
      item,
      count,
      number == chosen,
      outline
    )
    tip = over and item or tip

    -- The game doesn't see the wheel while the pointer is on a widget.
    local turn = over and parts.wheel() or 0
    if clicked and outline then
      ui.open("inventory")
    elseif clicked or turn ~= 0 then
      ui.command("choose_slot", clicked and number or (chosen + turn - 1) % slots + 1)
    end
  end

  for number = 1, slots do
    draw_slot(number, left + (number - 1) * SLOT)
  end
  local tool, clothing = inventory.tool_slot(player), inventory.clothing_slot(player)
  if tool and clothing then
    draw_slot(tool, left + HOTBAR * SLOT + 8, "slot_tool.png")
    draw_slot(clothing, left + HOTBAR * SLOT + 8 + SLOT, "slot_clothes.png")
  end
  widgets.label(
    MARGIN,
    top + 4,
    tr("Day {day}", { day = world.root.run.days + 1 }),
    { color = widgets.colors.accent }
  )
  local item = inventory.chosen(player)
  if item ~= named then
    named, named_at = item, ui.time()
  end
  tip = tip or ui.time() - named_at < NAME_SECONDS and item or nil
  if tip then
    widgets.label(w // 2, top - 19, parts.name("item", tip), { align = "center" })
  end
end

---@param worker Component.worker
local function draw_cursor(worker)
  local x, y = draw.to_screen(worker.x, worker.y + 1)
  local scale = (draw.to_screen(worker.x + 1, 0) - x) / 16
  if worker.progress > 0 then
    local frame = math.min(worker.progress * 5 // 1 + 1, 5)
    draw.image(x, y, "cracks.png", { frames = 5, frame = frame, scale = scale })
  end
  draw.image(x, y, "cursor.png", { scale = scale, color = "#ffffffb0" })
end

hud "status" {
  draw = function()
    local player = parts.player()
    if not player then
      return
    end
    if player.worker and player.worker.in_reach then
      draw_cursor(player.worker)
    end
    draw_needs(player)
    draw_surroundings(player)
    draw_hotbar(player)
  end,
}
