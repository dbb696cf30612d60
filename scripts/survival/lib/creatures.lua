-- What fish, birds and crawlers share: a figure from the species' `portrait`, and their spoils.

local inventory = require "inventory"

local creatures = {
  ---A formula for `ageing`. Parasites adapt to the commonest race, so several races last.
  PARASITES = "2 * kin / max(population, 10)",
}

---@param organism Component.organism
---@return number growth from 0.5 at birth to 1
function creatures.growth(organism)
  return math.min(0.5 + 0.5 * organism.age / math.max(organism.laws.maturity, 0.01), 1)
end

---A species' `on_change`.
---@param e Entity
function creatures.show(e)
  local organism = e.organism
  local portrait, growth = defs.species[organism.species].portrait, creatures.growth(organism)
  e.figure.parts = portrait(organism.genes, organism.race, growth, organism.hostile)
  e.health = { most = math.max(organism.laws.health, 1), value = organism.health }
end

---Makes a species' `on_death`. Only one that the player or a hazard has killed leaves anything.
---@param spoils fun(organism: Component.organism): table<string, integer> counts, by item
---@param burst string particles
---@return fun(e: Entity, cause: string)
function creatures.leaves(spoils, burst)
  return function(e, cause)
    particles.emit(burst, e)
    for item, count in pairs(cause == "harm" and spoils(e.organism) or {}) do
      if count > 0 then
        inventory.drop(item, count, e.position.x, e.position.y + 0.1)
      end
    end
  end
end

---A row of a species' `notes`.
---@param icon string
---@param title string
---@param fit boolean
---@param verdict string
---@param doc string
---@return UseRow
function creatures.note(icon, title, fit, verdict, doc)
  return { icon = icon, title = title, fit = fit, verdict = verdict, doc = doc }
end

return creatures
