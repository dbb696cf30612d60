-- The goals of keeping and breeding animals and plants.

local animal_shape = require "animal_shape"
local goal_conditions = require "goal_conditions"
local husbandry = require "husbandry"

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
  doc = "A child with 3 more speed than either parent. See Young, in the field guide.",
  icon = "haste.png",
  met = goal_conditions.has_bred(function(genes, first, second)
    return genes.speed ~= nil and genes.speed >= math.max(first.speed, second.speed) + 3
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
  doc = "A mount with speed 90. Feed the young until grown, and pair only the fastest.",
  icon = "saddle.png",
  met = goal_conditions.has_bred(function(genes)
    return husbandry.is_fit(genes, "mount") and genes.speed >= 90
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
  doc = "A mount with wings and speed 75. Cross a winged line with a fast one.",
  icon = "star.png",
  met = goal_conditions.has_bred(function(genes)
    local fit = husbandry.is_fit(genes, "mount")
    return fit and genes.speed >= 75 and animal_shape.limbs(genes) == "wings"
  end),
}
