-- The goals of keeping and breeding animals and plants.

local animal_shape = require "animal_shape"
local goal_conditions = require "goal_conditions"
local husbandry = require "husbandry"

---@param genes Genes
---@return number speed as a mount; 0 if it cannot be ridden
local function pace(genes)
  return husbandry.is_fit(genes, "mount") and husbandry.riding_speed(genes) or 0
end

goal "ride" {
  order = 132,
  title = "Ride an animal",
  doc = "Saddle a tame one whose label shows a saddle, and press {up} beside it.",
  item = "saddle",
  met = goal_conditions.is_riding,
}

goal "faster" {
  order = 134,
  title = "Breed a faster one",
  doc = "A child that rides 0.3 faster than either parent. See Young, in the field guide.",
  icon = "haste.png",
  met = goal_conditions.has_bred(function(genes, first, second)
    return pace(genes) >= math.max(pace(first), pace(second)) + 0.3
  end),
}

goal "wool" {
  order = 136,
  title = "Shear an animal",
  doc = "Make shears, and use them on a tame animal with fur.",
  item = "wool",
}

goal "orchard" {
  order = 145,
  title = "Breed a fine orchard",
  doc = "Plant from the best plant, then from its best seedling, until one has quality 85.",
  icon = "fine_fruit.png",
  met = goal_conditions.has_planted_quality(85),
}

goal "racer" {
  order = 165,
  title = "Breed a racer",
  doc = "A mount that rides at 14.5. Cross a fast line with a strong one, and keep the best.",
  icon = "saddle.png",
  met = goal_conditions.has_bred(function(genes)
    return pace(genes) >= 14.5
  end),
}

goal "fleece" {
  order = 175,
  title = "Breed a thick fleece",
  doc = "A child with cold resistance 90, which gives 6 wool a day.",
  icon = "wool_coat.png",
  met = goal_conditions.has_bred(function(genes)
    return husbandry.is_fit(genes, "wool") and genes.cold_resistance >= 90
  end),
}

goal "glider" {
  order = 185,
  title = "Breed a swift glider",
  doc = "A mount with wings that rides at 13. Cross a winged line with a fast one.",
  icon = "star.png",
  met = goal_conditions.has_bred(function(genes)
    return pace(genes) >= 13 and animal_shape.limbs(genes) == "wings"
  end),
}
