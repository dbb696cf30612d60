item "arrow" {
  doc = "Does up to 24 harm. Pick it up again.",
  icon = "arrow.png",
  flies_as = "arrow_flying.png",
  pierces = 24,
}

recipe "arrow" { needs = { stick = 2, stone = 1, leaves = 1 }, makes = { arrow = 4 } }

if packs.cobalt then
  item "cobalt_arrow" {
    doc = "Does up to 45 harm. Pick it up again.",
    icon = "cobalt_arrow.png",
    flies_as = "cobalt_arrow_flying.png",
    pierces = 45,
  }

  recipe "cobalt_arrow" { needs = { arrow = 4, cobalt_bar = 1 }, makes = { cobalt_arrow = 4 } }
end

assemblage "flying_arrow" {
  size = { w = 0.25, h = 0.25 },
  velocity = {},
  gravity = { scale = 0.5 },
  body = {},
  sprite = { image = "arrow_flying.png", layer = 15, offset_y = -0.1 },
  missile = { item = "arrow" },
}
