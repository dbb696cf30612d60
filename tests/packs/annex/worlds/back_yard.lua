-- It has no `level`, like one that is fresh from the editor or from Tiled.
return {
  legend = { ["#"] = { tile = "ground" }, ["@"] = { spawn = "player" } },
  map = [[
    .@.
    ###
  ]],
}
