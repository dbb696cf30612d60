-- The goals of keeping and breeding animals and plants.

local animal_shape = require "animal_shape"
local goal_conditions = require "goal_conditions"
local husbandry = require "husbandry"

---@param genes Genes
---@return number speed as a mount; 0 if it cannot be ridden
local function pace(genes)
  return husbandry.is_fit(genes, "mount") and husbandry.riding_speed(genes) or 0
end

goal "young" {
  stage = "Keeping and breeding",
  order = 400,
  title = "Breed an animal",
  doc = "Feed two grown ones that are close together, and stay by them.",
  icon = "heart.png",
  met = goal_conditions.has_tame("animal", true),
}

goal "ride" {
  stage = "Keeping and breeding",
  order = 410,
  title = "Ride an animal",
  doc = "Saddle a tame one whose label shows a saddle, and press {up} beside it.",
  item = "saddle",
  met = goal_conditions.is_riding,
}

goal "faster" {
  stage = "Keeping and breeding",
  order = 420,
  title = "Breed a faster one",
  doc = "A child that rides 0.3 faster than either parent. See Young, in the field guide.",
  icon = "haste.png",
  met = goal_conditions.has_bred(function(genes, first, second)
    return pace(genes) >= math.max(pace(first), pace(second)) + 0.3
  end),
}

goal "wool" {
  stage = "Keeping and breeding",
  order = 430,
  title = "Shear an animal",
  doc = "Make shears, and use them on a tame animal with fur.",
  item = "wool",
  met = goal_conditions.has_done("used for wool"),
}

goal "orchard" {
  stage = "Keeping and breeding",
  order = 440,
  title = "Breed a fine orchard",
  doc = "Plant from the best plant, then from its best seedling, until one has quality 85.",
  icon = "fine_fruit.png",
  met = goal_conditions.has_planted_quality(85),
}

goal "racer" {
  stage = "Keeping and breeding",
  order = 450,
  title = "Breed a racer",
  doc = "A mount that rides at 14.5. Cross a fast line with a strong one, and keep the best.",
  icon = "saddle.png",
  met = goal_conditions.has_bred(function(genes)
    return pace(genes) >= 14.5
  end),
}

goal "fleece" {
  stage = "Keeping and breeding",
  order = 460,
  title = "Breed a thick fleece",
  doc = "A child with cold resistance 90, which gives 6 wool a day.",
  icon = "wool_coat.png",
  met = goal_conditions.has_bred(function(genes)
    return husbandry.is_fit(genes, "wool") and genes.cold_resistance >= 90
  end),
}

goal "glider" {
  stage = "Keeping and breeding",
  order = 470,
  title = "Breed a swift glider",
  doc = "A mount with wings that rides at 13. Cross a winged line with a fast one.",
  icon = "star.png",
  met = goal_conditions.has_bred(function(genes)
    return pace(genes) >= 13 and animal_shape.limbs(genes) == "wings"
  end),
}
