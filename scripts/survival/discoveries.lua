-- Discovering structures, and reading what is written in them.

local parts = require "hud"
local places = require "places"
local widgets = require "core:widgets"

local TICKS_BETWEEN_LOOKS, FADE_TICKS = 20, 40

sound "discovery" { file = "discovery.wav", pitch_spread = 0 }
sound "page" { file = "page.wav" }

component "discoveries" {
  doc = "On world.root: the structures that the player has found, and what they have read.",
  fields = {
    found = { type = "table", doc = "By structure, the day on which the first was found." },
    places = { type = "table", doc = "Each place that was found, with its `name`, `x` and `y`." },
    announced = { type = "integer", doc = "The tick at which the last place was found." },
    pages = {
      type = "table",
      doc = "What has been read, the latest first: a `title`, a `text`, and perhaps a `place`.",
    },
  },
}

component "landmark" {
  doc = "The player discovers a structure by coming near this entity.",
  fields = {
    structure = { type = "structure", doc = "With none, it is the one that the entity is in." },
    reach = { type = "number", default = 12, min = 1, max = 50, unit = "tiles" },
  },
}

component "inscription" {
  doc = "With `receiver`: text that the player can read, and that the journal then keeps.",
  fields = {
    title = {
      type = "string",
      translated = true,
      default = "An inscription",
      doc = "Of up to 30 letters.",
    },
    text = { type = "string", translated = true, doc = "Of up to 330 letters." },
    leads_to = {
      type = "string",
      doc = "A structure's name. The page gives the way to the nearest, if the land has any.",
    },
  },
}

event "discovered" { doc = "{ structure, by }: the player has come to a structure, once for each." }
event "inscription_read" { doc = "{ what, by }" }

processor "discover" {
  query = { "hiker", "position" },
  each = function(player)
    local due = world.tick() % TICKS_BETWEEN_LOOKS == 0
    for _, e in ipairs(due and world.query("landmark", "position") or {}) do
      local at, landmark = e.position, e.landmark
      if (at.x - player.position.x) ^ 2 + (at.y - player.position.y) ^ 2 < landmark.reach ^ 2 then
        local name = landmark.structure or places.structure_at(at)
        if name then
          places.discover({ name = name, x = at.x, y = at.y }, player)
        end
      end
    end
  end,
}

handler "read_inscription" {
  event = "offered",
  run = function(offer)
    local written = world.alive(offer.to) and offer.to.inscription
    if not written then
      return
    end
    local place = written.leads_to and places.nearest(offer.to.position, written.leads_to)
    local record = places.record()
    local pages = { { title = written.title, text = written.text, place = place } }
    for _, page in ipairs(record.pages) do
      pages[#pages + 1] = page.title ~= written.title and page or nil
    end
    record.pages = pages
    sound.play("page")
    ui.open("journal")
    world.emit("inscription_read", { what = offer.to, by = offer.by })
  end,
}

hud "discovery" {
  draw = function()
    local age = places.banner_age()
    local player = age and parts.player()
    if not age or player and player.advice and player.advice.left > 0 then
      return -- advice is shown in the same place
    end
    local found = world.root.discoveries.places
    local place = found[#found]
    local share = math.min(1, (age + 1) / FADE_TICKS, (places.BANNER_TICKS - age) / FADE_TICKS)
    local alpha, w, h = ("%02x"):format(math.floor(255 * share)), draw.size()
    local title = parts.shorten(places.title(place.name), w // 2 - 16, "...")
    local half, y = math.floor((draw.text_size(title) + 12) * share), h - 86
    local gold, ink = widgets.colors.accent .. alpha, "#1a1428" .. alpha
    draw.text(
      w // 2,
      y,
      title,
      { color = "#fffaf0" .. alpha, outline = ink, align = "center", scale = 2 }
    )
    draw.rect(w // 2 - half - 1, y + 33, 2 * half + 2, 3, ink)
    draw.rect(w // 2 - half, y + 34, 2 * half, 1, gold)
    draw.image(w // 2 - 8, y + 27, "star.png", "#ffffff" .. alpha)
  end,
}
