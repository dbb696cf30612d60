local function slab_on_a_post(extra, after)
  local slab = ("#"):rep(extra) .. "\n" .. (("#"):rep(128) .. "\n"):rep(128)
  return {
    legend = { ["#"] = { tile = "steel" } },
    map = slab .. "#\n#",
    run = function(t)
      world.set_tile(0, 1, nil)
      t:step(2)
      t:equal({ world.tile(0, 2), world.tile(127, 129) }, { after, after })
    end,
  }
end

scenario "16,384 blocks fall together"(slab_on_a_post(0, nil))
scenario "one more than that holds"(slab_on_a_post(1, "steel"))
