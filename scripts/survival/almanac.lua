-- Tells the player what the year is bringing, in time to prepare.

local calendar = require "calendar"
local hard_weather = require "hard_weather"
local herds = require "herds"
local news = require "news"

local TICKS_BETWEEN_CHECKS = 60

---In days: the last warning of winter, and the warnings of a blizzard and of a drought.
local LAST_WARNING, STORM_WARNING, DROUGHT_WARNING = 1, 2 / 24, 0.75

local GREEN, GOLD, ICE = "#8fd860", "#f5b83c", "#9cd7f2"

---@param name string
---@return fun(season: string): boolean
local function during(name)
  return function(season)
    return season == name and (name ~= "spring" or calendar.year() > 1)
  end
end

---@param wanted integer as `herds.pasture` gives
---@return fun(): boolean
local function herds_seek(wanted)
  return function()
    return herds.pasture() == wanted and (wanted ~= 0 or calendar.year() > 1)
  end
end

---Each is told when its condition `holds`, and not again until that has lapsed. In a text,
---OUT and BACK stand for the ways that the herds take in autumn, and in spring.
local NOTICES = {
  {
    name = "summer",
    holds = during "summer",
    title = tr.mark("Summer has come"),
    text = tr.mark("Sow and build while the days are long."),
    icon = "season_summer.png",
    color = GOLD,
  },
  {
    name = "autumn",
    holds = during "autumn",
    title = tr.mark("Autumn has come"),
    text = tr.mark("Store food, build a home, and make winter clothes."),
    icon = "season_autumn.png",
    color = GOLD,
  },
  {
    name = "frost",
    holds = function(season)
      return season == "autumn" and calendar.days_until "winter" < LAST_WARNING
    end,
    title = tr.mark("Winter is a day away"),
    text = tr.mark("Pick the last fruit. The frost will take the rest."),
    icon = "season_winter.png",
    color = ICE,
  },
  {
    name = "winter",
    holds = during "winter",
    title = tr.mark("Winter has come"),
    text = tr.mark("Keep warm. Food is scarce, and prowlers hunt by day."),
    icon = "season_winter.png",
    color = ICE,
  },
  {
    name = "spring",
    holds = during "spring",
    title = tr.mark("Spring has come"),
    text = tr.mark("A new year begins. Its winter will be a hard one."),
    icon = "season_spring.png",
    color = GREEN,
  },
  {
    name = "blizzard",
    holds = function()
      return hard_weather.blizzard(STORM_WARNING) + hard_weather.blizzard() > 0
    end,
    title = tr.mark("A blizzard is coming"),
    text = tr.mark("Get under a roof, with a wall behind you and a fire."),
    icon = "season_winter.png",
    color = ICE,
  },
  {
    name = "drought",
    holds = function()
      return hard_weather.drought(DROUGHT_WARNING) + hard_weather.drought() > 0
    end,
    title = tr.mark("A drought is coming"),
    text = tr.mark("No rain will fall, and fruit will fail. Dress for heat."),
    icon = "season_drought.png",
    color = GOLD,
  },
  {
    name = "wintering",
    holds = herds_seek(1),
    title = tr.mark("The herds are leaving"),
    text = tr.mark("They go {out}, to their winter pastures."),
    icon = "paw.png",
    color = GOLD,
  },
  {
    name = "thirsting",
    holds = herds_seek(-1),
    title = tr.mark("The herds flee the drought"),
    text = tr.mark("They gather by water, or go {back} to look for it."),
    icon = "paw.png",
    color = GOLD,
  },
  {
    name = "returning",
    holds = herds_seek(0),
    title = tr.mark("The herds are coming back"),
    icon = "paw.png",
    color = GREEN,
  },
}

component "almanac" {
  doc = "On world.root: what the player has been told of the year.",
  fields = { told = { type = "table", doc = "The notices that still hold, by name." } },
}

processor "almanac" {
  after = "weather",
  run = function()
    local state = world.tick() % TICKS_BETWEEN_CHECKS == 2 and world.biome(0) and world.root.almanac
    if not state then
      return
    end
    local season, holding = calendar.season(calendar.now()), {}
    for _, notice in ipairs(NOTICES) do
      holding[notice.name] = notice.holds(season) or nil
      if holding[notice.name] and not state.told[notice.name] then
        local east = herds.heading() > 0
        local ways =
          { out = east and tr("east") or tr("west"), back = east and tr("west") or tr("east") }
        local text = notice.text and tr(notice.text, ways)
        news.tell({ title = notice.title, text = text, icon = notice.icon, color = notice.color })
      end
    end
    state.told = holding
  end,
}
