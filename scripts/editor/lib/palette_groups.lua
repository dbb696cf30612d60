-- Every tile, liquid and assemblage of the loaded packs, grouped and ordered for the palette.

local catalogue = require "catalogue"
local pieces = require "pieces"
local stable_sort = require "sandbox.stable_sort"

local palette_groups = {}

local KINDS = { "tile", "liquid", "assemblage" }

---The sort order of the groups. A group takes the rank of its first item.
local BEST, PLAYERS, ENTITIES, CORE_ENTITIES, TILES, INTERNAL = 1, 2, 3, 4, 5, 6

---@alias PaletteItem { kind: string, listed: CatalogueEntry }

---@class PaletteGroup
---@field name string
---@field items PaletteItem[]
---@field rank integer
---@field internal? boolean the group starts collapsed

---Doorways are of no use in a game with no terrain.
---@param kind string
---@return CatalogueEntry[]
local function offered(kind)
  local list, doorway = {}, not pieces.has_land() and catalogue.engine_component("doorway")
  for _, listed in ipairs(catalogue.lists[kind]) do
    list[#list + 1] = not (kind == "assemblage" and listed.values[doorway]) and listed or nil
  end
  return list
end

---The definition whose name contains the text earliest. The shortest name breaks a tie.
---@param wanted string
---@return CatalogueEntry?
function palette_groups.best_match(wanted)
  local best, least = nil, math.huge
  for _, kind in ipairs(wanted ~= "" and KINDS or {}) do
    for _, listed in ipairs(offered(kind)) do
      local name = wanted:find(":", 1, true) and listed.name or listed.short_name
      local at = name:lower():find(wanted:lower(), 1, true)
      local cost = at and at - 1 / #listed.name or math.huge
      if cost < least then
        best, least = listed, cost
      end
    end
  end
  return best
end

---@param game? CatalogueEntry
---@return boolean
local function uses_categories(game)
  for _, listed in ipairs(game and catalogue.lists.assemblage or {}) do
    if game and listed.pack == game.pack and (listed.category or "") ~= "" then
      return true
    end
  end
  return false
end

---In a game that uses categories, an assemblage with none is assumed to be internal to its scripts.
---@param kind string
---@param listed CatalogueEntry
---@param categorised_pack? string the game's pack, if it uses categories
---@return string name
---@return integer rank
local function group_for(kind, listed, categorised_pack)
  local rank = kind ~= "assemblage" and TILES
    or listed.values[catalogue.player_component] and PLAYERS
    or listed.pack == "core" and CORE_ENTITIES
    or ENTITIES
  if (listed.category or "") ~= "" then
    return listed.category, rank
  elseif kind == "assemblage" and listed.pack == categorised_pack then
    return "other", INTERNAL
  end
  return kind .. "s", rank
end

---Returns the groups that match the search. Groups of equal rank are in definition order.
---@param search string
---@return PaletteGroup[]
function palette_groups.build(search)
  local list, by_name, best, game = {}, {}, palette_groups.best_match(search), catalogue.game()
  local categorised_pack = game and uses_categories(game) and game.pack or nil
  for _, kind in ipairs(KINDS) do
    for _, listed in ipairs(offered(kind)) do
      local name, rank = group_for(kind, listed, categorised_pack)
      if listed == best then
        name, rank = "best match", BEST
      end
      if
        (listed.name .. " " .. name .. " " .. listed.doc):lower():find(search:lower(), 1, true)
      then
        if not by_name[name] then
          by_name[name] = { name = name, items = {}, rank = rank, internal = rank == INTERNAL }
          list[#list + 1] = by_name[name]
        end
        table.insert(by_name[name].items, { kind = kind, listed = listed })
      end
    end
  end
  stable_sort(list, function(a, b)
    return a.rank < b.rank
  end)
  return list
end

return palette_groups
