-- The quality of a plant's fruit. Only the player profits by it: no law of a species reads it.

local orchard = {
  ---A formula, from 0 to 100. It takes two high genes, so few wild plants have fine fruit.
  QUALITY = "100 * fruit_size * sweetness",

  ---The genes in which a planted seed differs from its parent, each by up to SPREAD either way.
  VARIED = { "fruit_size", "sweetness" },
  SPREAD = 0.15,
}

---@class Grade
---@field least number the lowest quality that has this grade
---@field title string
---@field promise string what the player is told of a seedling
---@field doc string
---@field color string
---@field yield integer items for each ripe fruit
---@field fine? boolean

---@type Grade[] the best first
orchard.GRADES = {
  {
    least = 75,
    title = tr.mark("Fine"),
    promise = tr.mark("It will bear fine fruit, of quality {quality}"),
    doc = tr.mark("Golden fruit, which feeds well and hastens"),
    color = "#ffd84f",
    yield = 2,
    fine = true,
  },
  {
    least = 40,
    title = tr.mark("Good"),
    promise = tr.mark("It will bear good fruit, of quality {quality}"),
    doc = tr.mark("You pick two for each fruit that it bears"),
    color = "#8fd860",
    yield = 2,
  },
  {
    least = 0,
    title = tr.mark("Plain"),
    promise = tr.mark("It will bear plain fruit, of quality {quality}"),
    doc = tr.mark("Plant its fruit, and some seedlings will be better"),
    color = "#93b2cc",
    yield = 1,
  },
}

---@param genes Genes
---@return number quality as QUALITY gives it, for a plant that does not exist yet
function orchard.quality(genes)
  return 100 * genes.fruit_size * genes.sweetness
end

---@param genes Genes
---@return Grade grade the lowest, for a species whose fruit has no quality
function orchard.grade(genes)
  for _, grade in ipairs(orchard.GRADES) do
    if (genes.fruit_quality or 0) >= grade.least then
      return grade
    end
  end
  return orchard.GRADES[#orchard.GRADES]
end

---@param genes Genes
---@return boolean
function orchard.is_fine(genes)
  return orchard.grade(genes).fine == true
end

---Turns a copy of a plant's genes into those of a seed that the player plants.
---@param genes Genes
---@param random fun(): number from 0 to 1
function orchard.vary(genes, random)
  for _, name in ipairs(orchard.VARIED) do
    local shifted = genes[name] and genes[name] + (2 * random() - 1) * orchard.SPREAD
    genes[name] = shifted and math.max(0, math.min(shifted, 1))
  end
end

return orchard
