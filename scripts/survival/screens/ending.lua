-- The ending: the chronicle of this world, a page at a time, under a night sky.

local beast_shape = require "beast_shape"
local colors = require "colors"
local parts = require "hud"
local realms = require "realms"
local sightings = require "sightings"
local widgets = require "core:widgets"
local wildmark_shape = require "wildmark_shape"

local PAGE_SECONDS, FADE_SECONDS, LETTERS = 9, 1.2, 48

---The ground is this far below the middle of the screen.
local GROUND = 62

local HILLS = {
  { "plains_far.png", y = -88, drift = 1.5, color = "#6464b0" },
  { "forest_mid.png", y = -56, drift = 4, color = "#484890" },
  { "forest_near.png", y = -36, drift = 8, color = "#383878" },
}

local DEEDS = {
  land = tr.mark("The {title} walked the land, and fell to you on day {day}."),
  sea = tr.mark("The {title} ruled the sea, and fell to you on day {day}."),
  deep = tr.mark("The {title} stirred in the deep, and fell to you on day {day}."),
}

local page, turned_at = 1, 0.0

---@class ChroniclePage
---@field title string
---@field text string
---@field color? string
---@field draw fun(x: integer, y: integer, time: number, alpha: string) at the middle of the ground

---@param x integer
---@param y integer
---@param _ number
---@param alpha string
local function draw_stone(x, y, _, alpha)
  local hearts = { land = true, sea = true, deep = true }
  draw.figure(x, y + 1, wildmark_shape(hearts, true), { color = "#ffffff" .. alpha })
end

---@param lines Sighting[]
---@param tint string
---@return function
local function parade(lines, tint)
  return function(x, y, time, alpha)
    for i, one in ipairs(lines) do
      local at = x + (2 * i - 1 - #lines) * 35
      local figure = defs.species[one.species] and sightings.figure(one)
      if figure then
        local aloft = defs.species[one.species].moves == "walk" and 0 or 12
        local style = { pose = "walk", time = time + i, travelled = 1.5 * time + i }
        style.color = tint .. alpha
        local name, color = sightings.race(one.species, one.race)
        draw.figure(at, y - aloft, figure, style)
        color = colors.between(color, tint, 0.4) .. alpha
        draw.text(at, y + 5, name, { align = "center", color = color })
      end
    end
  end
end

---@param beast SlainBeast
---@return ChroniclePage
local function beast_page(beast)
  return {
    title = beast.name,
    color = realms[beast.realm].color,
    text = tr(DEEDS[beast.realm], beast),
    draw = function(x, y, time, alpha)
      local style = { time = time, travelled = 2 * time, color = "#ffffff" .. alpha }
      style.pose = time % 5 > 3.8 and "rear" or "walk"
      local lift = beast.realm == "sea" and 22 + 4 * math.sin(time) // 1 or 0
      draw.figure(x, y - lift, (beast_shape.shape(beast.realm, beast.looks)), style)
    end,
  }
end

---@param story Chronicle
---@return ChroniclePage[]
local function pages_of(story)
  local lives = story.deaths == 0 and tr("You never fell.")
    or tr.plural(
      "You fell {count} time, and began again.",
      "You fell {count} times, and began again.",
      story.deaths
    )
  local pages = {
    {
      title = tr("The stone remembers"),
      text = tr.plural(
        "You came with empty hands, and stayed {count} day, into year {year}.",
        "You came with empty hands, and stayed {count} days, into year {year}.",
        story.days,
        { year = story.year }
      ) .. " " .. lives,
      draw = draw_stone,
    },
    {
      title = tr.plural("{count} line met", "{count} lines met", story.met_count),
      text = tr("None was made for you. Each was shaped by its own winters, and its own hunger."),
      draw = parade(story.met, "#ffffff"),
    },
    {
      title = tr.plural("{count} line lost", "{count} lines lost", story.lost_count),
      color = "#9cd7f2",
      text = story.lost_count > 0 and tr(
        "These were the last of their kind. No other world has had them."
      ) or tr("Every line that began in the lands you walked lives there still."),
      draw = story.lost[1] and parade(story.lost, "#90b8ff") or draw_stone,
    },
  }
  for _, beast in ipairs(story.slain) do
    pages[#pages + 1] = beast_page(beast)
  end
  pages[#pages + 1] = {
    title = tr("You have left your mark"),
    text = tr("{places}, and {goals}. The land goes on, and elder beasts wait at the altars.", {
      places = tr.plural("{count} place found", "{count} places found", story.places),
      goals = tr.plural("{count} goal met", "{count} goals met", story.goals),
    }),
    draw = draw_stone,
  }
  return pages
end

---@param ground integer
local function draw_night(ground)
  local time, w, h = ui.time(), draw.size()
  for y = 0, ground, 6 do
    draw.rect(0, y, w, 6, colors.between("#080818", "#7a5290", (y / ground) ^ 1.5))
  end
  for i = 1, w // 5 do
    local glow = 130 + 110 * math.sin(time * (1 + i % 3) + i) // 1
    local x, y = i * i * 0.754877 % 1 * w // 1, i * 0.569840 % 1 * ground // 1
    draw.rect(x, y, 1, 1, ("#fffaf0%02x"):format(glow))
  end
  for band, name in ipairs(realms.ORDER) do
    for x = 0, w, 2 do
      local wave = math.sin(x / (47 + 13 * band) + time * 0.3 * band)
      local foot = ground - 108 + 9 * band + (13 * wave + 5 * math.sin(x / 19 - time)) // 1
      local tall = 26 + 9 * math.sin(x / 7 + band) // 1
      draw.rect(x, foot - tall, 2, tall, realms[name].color .. "16")
      draw.rect(x, foot - tall // 3, 2, tall // 3, realms[name].color .. "20")
    end
  end
  for _, hill in ipairs(HILLS) do
    local wide = draw.image_size(hill[1])
    for x = -(time * hill.drift % wide) // 1, w, wide do
      draw.image(x, ground + hill.y, hill[1], hill.color)
    end
  end
  draw.rect(0, ground, w, h - ground, "#0c0c20")
  for x = 0, w do
    local blade = 1 + x * x * 0.618034 % 1 * 3.4 // 1
    draw.rect(x, ground - blade, 1, blade, "#0c0c20")
  end
end

screen "ending" {
  music = "ending",
  pauses = true,
  hides_hud = true,
  draw = function()
    local story, w, h = world.root.chronicle.written, draw.size()
    if not story.days then
      return ui.close("ending")
    elseif ui.just_opened() then
      page, turned_at = 1, ui.time()
    end
    local pages = pages_of(story --[[@as Chronicle]])
    local time, ground = ui.time() - turned_at, h // 2 + GROUND
    local shown, last = pages[page], page == #pages
    local fade = math.min(time, last and time or PAGE_SECONDS - time, FADE_SECONDS) / FADE_SECONDS
    local alpha = ("%02x"):format(255 * math.max(fade, 0) // 1)
    draw_night(ground)
    shown.draw(w // 2, ground, time, alpha)
    local style = { align = "center", scale = 2, shadow = "#080818" .. alpha }
    style.color = (shown.color or "#ffd84f") .. alpha
    draw.text(w // 2, ground - 182, shown.title, style)
    style.scale, style.color = 1, "#fffaf0" .. alpha
    draw.text(w // 2, ground - 144, table.concat(parts.wrap(shown.text, LETTERS), "\n"), style)
    if
      widgets.button(w // 2 - 56, ground + 38, 112, last and tr("Play on") or tr("Next"))
      or fade < 0
    then
      page, turned_at = math.min(page + 1, #pages), ui.time()
      if last then
        ui.close("ending")
      end
    elseif page == 1 and time < FADE_SECONDS then
      draw.rect(0, 0, w, h, ("#fffaf0%02x"):format(255 * (1 - time / FADE_SECONDS) // 1))
    end
  end,
}
