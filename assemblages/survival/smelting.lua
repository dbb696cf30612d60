-- What a furnace burns, and what it makes.

for name, seconds in pairs({ coal = 32, log = 12, planks = 3, branch = 3, stick = 1 }) do
  patch.item(name) { burns = seconds }
end

for name, product in pairs({
  copper = "copper_bar",
  iron = "iron_bar",
  gold = "gold_bar",
  dirt = "brick",
  meat = "cooked_meat",
  fruit = "baked_fruit",
  tuber = "baked_tuber",
  fish = "cooked_fish",
  egg = "fried_egg",
}) do
  patch.item(name) { smelts_to = product }
end
