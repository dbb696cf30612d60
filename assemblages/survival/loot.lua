-- What the chests and pots of the structures hold.

---Reads entries from runs of "ITEM WEIGHT COUNT-MOST", where a weight of "sure" means `always`.
---@param text string
---@return table<string, table>
local function entries(text)
  local found = {}
  for name, weight, count, most in text:gmatch("([%w_]+) (%w+) (%d+)-?(%d*)") do
    found[name] = {
      always = weight == "sure",
      weight = tonumber(weight),
      count = tonumber(count),
      most = tonumber(most) or tonumber(count),
    }
  end
  return found
end

---@param name string
---@param rolls integer
---@param items string as for `entries`
---@param tables? string
local function hoard(name, rolls, items, tables)
  loot(name) {
    rolls = rolls,
    most_rolls = rolls + rolls // 2,
    items = entries(items),
    tables = entries(tables or ""),
  }
end

-- By depth. The places below draw on these.
hoard("supplies", 3, [[
  torch 4 4-10  arrow 3 6-14  baked_fruit 3 2-4  cooked_meat 2 1-2  coal 2 3-6  copper_bar 2 1-3
  iron_bar 2 1-2  hanging_rope 2 8-16  wool 1 2-5]])
hoard("cavern_goods", 3, [[
  iron_bar 4 2-5  gold_bar 2 1-3  torch 3 8-16  arrow 2 10-20  blasting_charge 3 2-4  stew 2 1-2
  hanging_chain 2 12-24  diamond 1 1  lantern 1 1]])
hoard("deep_goods", 3, [[
  gold_bar 3 2-5  diamond 3 1-2  glowstone 3 3-6  crystal 3 2-4  blasting_charge 3 3-5
  cooked_meat 2 2-4  venom 1 1-2]])
hoard("magma_goods", 3, [[
  obsidian 4 2-5  emberite 3 2-4  diamond 3 1-3  crystal 2 2-5  ember_bar 1 1]])

hoard("pot", 1, "torch 4 1-3  arrow 3 2-6  coal 3 1-3  copper 2 1-3  berries 2 2-5  gold 1 1")
hoard("rich_pot", 1, "gold 4 1-3  iron_bar 3 1  arrow 3 4-8  blasting_charge 2 1  diamond 1 1")

-- By place.
hoard("cabin", 1, "seekers_compass sure 1  torch sure 6  baked_fruit sure 3", "supplies 1 1")
hoard("well", 1, "amber_heart sure 1  gold sure 2-4", "supplies 1 1")
hoard("tower", 1, "cloud_boots sure 1  bow 2 1  sword 1 1  arrow sure 12", "supplies sure 1")
hoard("lighthouse", 1, "sailcloth sure 1  lantern sure 1", "supplies 1 1")
hoard("shipwreck", 1, "flippers sure 1  gold_bar sure 2-4", "supplies 1 1  cavern_goods 1 1")
hoard("tomb", 1, "amber_heart sure 2  diamond sure 1-2  gold_bar sure 3-5", "cavern_goods 1 1")
hoard("shrine", 1, "climbing_claws sure 1  fine_fruit sure 3-6", "cavern_goods 1 1")
hoard("temple", 1, "amber_heart sure 1  diamond sure 2  flippers sure 1", "deep_goods 1 1")
hoard("mine", 1, "grappling_hook sure 1  blasting_charge sure 4", "cavern_goods 1 1")
hoard("crypt", 1, "amber_heart sure 1  armour 1 1  climbing_claws 2 1", "supplies sure 1")
hoard("hermit", 1, "hearth_charm sure 1  stew sure 3  seekers_compass sure 1", "deep_goods 1 1")
hoard("geode", 1, "ore_lens sure 1  diamond 3 1-2  amber_heart 1 1  crystal sure 2-4")
hoard("forge", 1, "amber_heart sure 1  obsidian sure 3-5  iron_bar sure 4-8", "deep_goods 1 1")
hoard("heart_shrine", 1, "amber_heart sure 1", "magma_goods 1 1")
