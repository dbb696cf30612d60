kind "badge" {
  doc = "An icon beside the player's lives. Badges stand in a row, so no mod's hides another's.",
  fields = {
    image = { type = "image", doc = "Up to 16 pixels high." },
    component = { type = "component", doc = "Shown while the player or the root has this." },
    field = { type = "string", doc = "A field of that component, to show after the icon." },
    order = { type = "number", doc = "Lower is further left." },
  },
}
