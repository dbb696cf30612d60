-- What an animal's genes make it good for: local husbandry = require "survival:husbandry"

local SERPENT, STRIPED = 3, 2

---A mount needs strength as well as speed, which the wild seldom asks of one animal. So even where
---predators have made every animal fast, a faster mount can be bred.
local SLOWEST, BY_SPEED, BY_STRENGTH = 4.5, 0.07, 0.045

local husbandry = {
  ---The formula of the derived gene `riding_speed`.
  RIDING_SPEED = ("%g + %g * speed + %g * strength"):format(SLOWEST, BY_SPEED, BY_STRENGTH),
}

---@alias Genes table<string, number>

---@param genes Genes
---@return boolean animal it has the genes that `animal_shape` draws, as no plant or insect does
local function has_body(genes)
  return genes.build ~= nil and genes.arms ~= nil
end

---@param genes Genes
---@return boolean
function husbandry.is_serpent(genes)
  return genes.build == SERPENT
end

---@param genes Genes
---@return boolean
function husbandry.is_venomous(genes)
  return husbandry.is_serpent(genes) and genes.body == STRIPED
end

---As RIDING_SPEED gives it, for genes that may lack the derived ones.
---@param genes Genes
---@return number speed in tiles a second. On foot it is 7.5
function husbandry.riding_speed(genes)
  return SLOWEST + BY_SPEED * genes.speed + BY_STRENGTH * genes.strength
end

---@param organism Component.organism
---@return boolean
function husbandry.is_grown(organism)
  return organism.age >= organism.laws.maturity
end

---The uses that concern a species. It must have an animal's body, and the genes that a use needs.
---@param genes Genes of any of its members
---@return table[] uses in order
function husbandry.uses(genes)
  local uses = {}
  for _, use in pairs(defs.animal_use) do
    local concerns = has_body(genes)
    for gene in pairs(use.needs or {}) do
      concerns = concerns and genes[gene] ~= nil
    end
    uses[#uses + 1] = concerns and use or nil
  end
  table.sort(uses, function(a, b)
    return a.order < b.order
  end)
  return uses
end

---Why an animal with these genes will never be fit for a use.
---@param use table an `animal_use`
---@param genes Genes
---@return string? reason nil if it is fit
function husbandry.lack(use, genes)
  local reason = not has_body(genes) and tr.mark("Its kind is no use for that")
    or use.refuses and use.refuses(genes)
  for gene, least in pairs(not reason and use.needs or {}) do
    local value, title = genes[gene], tr.name("gene", gene)
    if not value then
      return tr("Its kind has no {gene}", { gene = title })
    elseif value < least then
      -- Rounded down, so that what falls short never reads as enough.
      local shown = least > 1 and math.floor(value) or math.floor(value * 100) / 100
      return tr("Needs {gene} {least}, has {value}", { gene = title, least = least, value = shown })
    end
  end
  return reason
end

---@param genes Genes
---@param name string of an `animal_use`
---@return boolean
function husbandry.is_fit(genes, name)
  return defs.animal_use[name] ~= nil and husbandry.lack(defs.animal_use[name], genes) == nil
end

---Why this animal cannot be put to a use now.
---@param use table an `animal_use`
---@param e Entity
---@return string? reason nil if it can
function husbandry.refusal(use, e)
  return husbandry.lack(use, e.organism.genes)
    or not e.organism.tame and tr.mark("Tame it first, with food")
    or not husbandry.is_grown(e.organism) and tr.mark("It is too young. Feed it")
    or use.waits and use.waits(e)
    or nil
end

---@param item? table
---@return table? use the `animal_use` whose tool the item is
function husbandry.use_of(item)
  for _, use in pairs(item and defs.animal_use or {}) do
    if use.tool and defs.item[use.tool] == item then
      return use
    end
  end
end

---@param item? table
---@return boolean offered the item is food, or the tool of a use
function husbandry.is_for_animals(item)
  return item ~= nil and (item.feeds > 0 or husbandry.use_of(item) ~= nil)
end

---The flags of `animal_shape.shape` that show what the player has done to an animal.
---@param e Entity
---@return { shorn: boolean, saddled: boolean, packed: boolean }
function husbandry.looks(e)
  local kept = e.livestock or { shorn = false, saddled = false, packed = false }
  return { shorn = kept.shorn, saddled = kept.saddled, packed = kept.packed }
end

---Sets fields of the animal's `livestock`, and redraws it.
---@param e Entity
---@param fields table
function husbandry.change(e, fields)
  e.livestock, e.organism.shown = fields, 0
end

---Turns one of an animal's memories on or off, if its species has that memory. Each change has the
---animal's laws worked out again, so one that is on is left alone until it has half faded.
---@param e Entity
---@param name string
---@param on boolean
function husbandry.remember(e, name, on)
  local value = e.organism.memory[name]
  if value and (on and value < 0.5 or not on and value > 0) then
    e.organism.memory = { [name] = on and 1 or 0 }
  end
end

---Tells a tame animal to follow the player, or else to stay where it is now.
---@param e Entity
---@param player? Entity
function husbandry.call(e, player)
  e.livestock, e.errand.leader = { following = player ~= nil }, player
  e.organism = { home_x = e.position.x + e.size.w / 2, home_y = e.position.y }
  husbandry.remember(e, "staying", not player)
end

return husbandry
