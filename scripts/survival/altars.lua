-- Altars, at which an offering calls a great beast.

local GLOWS = { land = "#b9e26a", sea = "#76bfee", deep = "#f5a330" }

component "altar" {
  doc = "A place at which an offering calls a great beast.",
  fields = { beast = { type = "enum", values = { "land", "sea", "deep" } } },
  on_add = function(e)
    e.sprite = { image = ("altar_%s.png"):format(e.altar.beast) }
    e.lamp = { color = GLOWS[e.altar.beast] }
  end,
}
