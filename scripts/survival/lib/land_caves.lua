-- The terrain's fields for caves.
--
-- Each of the four layers has a gallery that runs on without end. Ramps join the surface to the
-- first, and each to the next, slanting the other way each time. Chambers open off them by chance.

---From the top down: each gallery's mean row, how far it wanders, and its greatest half height.
local GALLERIES = { { 112, 6, 5 }, { 86, 9, 9 }, { 52, 9, 9 }, { 22, 8, 11 } }

---The columns between the ramps that lead down to each gallery.
local RAMP_GAPS = { 340, 230, 270, 310 }

local fields = {
  cave_noise = "noise('caves', x / 28, y / 20)",

  -- The row, blurred, which decides the layer.
  blurred_row = "y + 10 * (noise('strata', x / 70) - 0.5) + 8 * (cave_noise - 0.5)",
  lowest_pools = "42",

  hollowness = "lerp(0.62, 0.95, noise('hollowness', x / 130))",
  -- Keeps chambers deeper than daylight reaches, and well under any water.
  crust = "max(0, 14 - depth) / 14",
  in_chamber = [[cave_noise > hollowness
    and (y < 75 or depth > 5 and cave_noise > hollowness + crust)]],

  gallery_row = [[select(y > 69, select(y > 101, gallery_1, gallery_2),
    select(y > 36, gallery_3, gallery_4))]],
  gallery_size = "select(y > 69, select(y > 101, size_1, size_2), select(y > 36, size_3, size_4))",
  gallery_headroom = "gallery_size * (0.4 + cave_noise)",
  in_gallery = "abs(y - gallery_row) < max(1.6, gallery_headroom) and depth > 9",

  ramp_offset = [[select(y > 101, select(y > gallery_1, ramp_1, ramp_2),
    select(y > 69, select(y > gallery_2, ramp_2, ramp_3), select(y > gallery_3, ramp_3, ramp_4)))]],
  -- A ramp narrows toward its mouth, so that the player can jump across that.
  ramp_cover = "select(valley_share > 0.7 or abs(x) < 40, 9, 0)",
  in_ramp = [[ramp_offset < 6.2 and (y > gallery_4 and depth > ramp_cover
    and ramp_offset < 2.2 + min(depth / 14, 1) * 4 * cave_noise)]],
}

for layer, gallery in ipairs(GALLERIES) do
  local row, wander, size, gap = gallery[1], gallery[2], gallery[3], RAMP_GAPS[layer]
  local own, slant = 9 * layer, layer % 2 == 0 and -1.4 or 1.4
  fields["gallery_" .. layer] = ([[%d + %d * (2 * noise('gallery', x / 110, %d) - 1)
    + 2 * noise('gallery_floor', x / 16, %d)]]):format(row, wander, own, own)
  fields["size_" .. layer] = ("%d * noise('halls', x / 75, %d)"):format(size, own)

  -- This passes a whole number once between each two ramps.
  local laps = ([[((x + 9 * noise('ramps', x / 40)) / %d + noise('ramps', 0, %d)
    + y * (%g / %d))]]):format(gap, own, slant, gap)
  fields["ramp_" .. layer] = ("abs(%s - floor(%s) - 0.5) * %d"):format(laps, laps, gap)
end

return fields
