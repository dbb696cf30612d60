-- The lines under an organism's name at the pointer: what it is good for, and what the keys do.

local husbandry = require "husbandry"
local inventory = require "inventory"
local orchard = require "orchard"
local parts = require "hud"
local riding = require "riding"
local widgets = require "core:widgets"

local colors = widgets.colors

---@alias LabelLine { text: string, color: string, icons?: string[] }

---@param organism Component.organism
---@return LabelLine?
local function talents(organism)
  local genes, icons = organism.genes, {}
  for _, use in ipairs(husbandry.uses(genes)) do
    icons[#icons + 1] = not husbandry.lack(use, genes) and use.icon or nil
  end
  icons[#icons + 1] = husbandry.is_venomous(genes) and "poison.png" or nil
  local text = genes.riding_speed
    and tr("Rides at {speed}", { speed = ("%.1f"):format(genes.riding_speed) })
  text = text and not husbandry.is_fit(genes, "mount") and tr("Too weak to ride") or text
  text = text and not husbandry.is_grown(organism) and text .. ", " .. tr("young") or text
  return (text or icons[1]) and { text = text or "", color = colors.text, icons = icons } or nil
end

---@param player Entity
---@param e Entity
---@return LabelLine?
local function actions(player, e)
  local item, organism = inventory.item(player, player.inventory.chosen), e.organism
  local use, kept, keys = husbandry.use_of(item), e.livestock, {}
  local refusal = use and husbandry.refusal(use, e)
  if refusal then
    return { text = tr(refusal), color = parts.BAD }
  elseif use then
    keys[1] = "{use_item}: " .. tr(use.verb)
  elseif item and item.feeds > 0 then
    keys[1] = organism.tame and tr("{use_item}: feed") or tr("{use_item}: tame")
  elseif kept and kept.packed then
    keys[1] = tr("{use_item}: open")
  end
  if not player.rider and riding.nearest(player) == e then
    keys[#keys + 1] = tr("{up}: ride")
  end
  if organism.tame then
    keys[#keys + 1] = kept and kept.following and tr("{whistle}: stay") or tr("{whistle}: follow")
  end
  return keys[1] and { text = parts.with_keys(table.concat(keys, "  ")), color = colors.faint }
end

---What the animal is doing and, if it is tame, what it wants.
---@param e Entity
---@return LabelLine?
local function doing(e)
  local organism = e.organism
  local title = e.errand.behavior and tr(defs.behavior[e.errand.behavior].title) or ""
  local hungry = organism.energy < organism.laws.stomach * organism.laws.appetite
  local want = organism.tame
    and (hungry and tr("hungry") or organism.eager and tr("wants a fed mate"))
  if want then
    local text = title ~= "" and title .. "; " .. want or parts.capital(want)
    return { text = text, color = colors.accent }
  end
  return title ~= "" and { text = title, color = colors.faint } or nil
end

---@param player Entity
---@param e Entity an organism
---@return LabelLine[]
return function(player, e)
  local organism, lines = e.organism, {}
  local quality = organism.genes.fruit_quality
  if quality then
    local grade = orchard.grade(organism.genes)
    local text =
      tr("{grade} fruit, quality {quality}", { grade = tr(grade.title), quality = quality // 1 })
    lines[1] = { text = text, color = grade.color }
  elseif (e.colonist or e.creature) and e.errand then
    lines[1] = doing(e)
  elseif e.errand then
    lines[1] = doing(e)
    lines[#lines + 1] = talents(organism)
    lines[#lines + 1] = player.worker and player.worker.in_reach and actions(player, e) or nil
  end
  return lines
end
