-- A cracked floor over spikes, with a chest for whoever climbs down.
return {
  format = 2,
  game = "survival",
  legend = {
    ["#"] = { tile = "ancient_brick" },
    [","] = { tile = "skull_niches" },
    C = { spawn = "treasure_chest", treasure = { loot = "cavern_goods" } },
    D = { spawn = "doorway", doorway = { group = "crypt" } },
    G = { tile = "ghost_light" },
    ["^"] = { tile = "floor_spikes" },
    b = { tile = "old_bones" },
    c = { tile = "hanging_chain" },
    i = { tile = "candles" },
    w = { tile = "cobweb" },
    x = { tile = "cracked_brick" },
  },
  map = [[
    ..#################..
    ###..............w###
    ....G...........G....
    .....................
    D...b...............D
    ######xxxxcxxxx######
    ....##....c....####..
    ....##....c......w##.
    ....##....c.......##.
    ....##^^^^b^^^..Ci##.
    ....################.
  ]],
  back = [[
    ..#################..
    #####################
    #####################
    #####################
    #####################
    #####################
    ....###############..
    ....###########,,,##.
    ....###########,,,##.
    ....################.
    ....################.
  ]],
}
