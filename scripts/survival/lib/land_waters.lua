-- The terrain's fields for seas, wide lakes and rivers.
--
-- A sea and a lake have the same shape: a basin, a beach on one side, and on the other a river that
-- comes down from a spring in four steps. `from_shore` is the distance from the nearest such shore.

---A formula that eases from 0 to 1 as another does.
---@param share string
---@return string
local function eased(share)
  return (("(T * T * (3 - 2 * T))"):gsub("T", ("clamp(%s, 0, 1)"):format(share)))
end

return {
  is_coast = "from_sea < 1000",

  -- Between the coast and the desert, each plot of about 1,500 tiles has a lake, unless it is dry
  -- country or near the start.
  hinterland_width = "region_right - region_left - 1450",
  plot_count = "max(floor(hinterland_width / 1500 + 0.45), 1)",
  plot_number = "min(floor((from_sea - 1000) * plot_count / hinterland_width), plot_count - 1)",
  lake_from_sea = "floor(1000 + (plot_number + 0.5) * hinterland_width / plot_count)",
  lake_x = "select(sea_is_east, region_right - lake_from_sea, region_left + lake_from_sea)",
  has_lake = [[hinterland_width > 800 and abs(lake_x) > 420
    and noise('humidity', lake_x / 1500) > 0.3]],
  lake_luck = "noise('lakes', lake_x * 7.3)",

  from_shore = [[select(is_coast, from_sea - 440,
    select(has_lake, abs(x - lake_x) - floor(50 + 60 * lake_luck), 1000))]],
  shore_level = "select(is_coast, 126, floor(124 + 40 * noise('swell', lake_x / 1250)))",

  -- 1 by the water, and 0 where the land is its own again.
  valley_share = eased("(270 - from_shore) / 140"),

  -- An island lies 225 tiles from the middle of each sea, on either side.
  island_share = eased("(105 - abs(from_sea - 225)) / 75"),
  basin_row = ([[shore_level - 1 - %s * select(is_coast, 30 + 5 * roughness, 13 + 4 * roughness)
    + min(-from_shore / 20, 1) * 2 * knoll_noise + 41 * island_share]]):format(
    eased("-from_shore / select(is_coast, 70, 35)")
  ),
  beach_row = [[shore_level + 0.1 * from_shore
    + min(from_shore / 60, 1) * (2 * roughness + 1.5 * knoll_noise)]],
  is_strand = "surface < shore_level + 4 and (from_shore < 0 or from_shore < 40 and not has_river)",

  downstream_sign = "select(select(is_coast, sea_is_east, x < lake_x), 1, -1)",
  has_river = [[select(is_coast, noise('rivers', region * 7.3) > 0.4,
    (downstream_sign > 0) == (floor(100 * lake_luck) % 2 == 0))]],
  in_river = "has_river and from_shore >= 0 and from_shore < 104",
  at_spring = "has_river and from_shore == 104",
  pool_number = "clamp(floor(from_shore / 26), 0, 3)",
  -- One fall of each river is a high one.
  river_level = [[shore_level
    + floor(4 * pool_number + 3 + 2.5 * noise('falls', pool_number * 7.3, shore_level + region))
    + select(pool_number >= (shore_level + region) % 4, 6, 0)]],
  river_bank = [[river_level
    + select(in_river, -1 - 3.6 * sqrt(max(from_shore / 26 - pool_number, 0)),
    2 + min(from_shore - 104, 2) + min((from_shore - 104) / 30, 1) * (2 + 1.5 * knoll_noise))]],

  valley_floor = "select(from_shore < 0, basin_row, select(has_river, river_bank, beach_row))",
}
