return {
  format = 2,
  terrain = "plain",
  entities = { { "portal", x = 0, y = 6, portal = { name = "mouth" } } },
}
