-- Maynard Smith and Price's hawks and doves. Two birds that meet contest a prize. A dove yields to
-- a hawk, and two doves share. Two hawks fight: one gets the prize, and the other pays the cost.
-- Birds breed as fast as they gain energy, and nothing else depends on the gene.

game "hawks" { world = "plain", root = { ecology = {} } }
tile "turf" { solid = true }
terrain "flat" { height = 20, surface = "5", rock = "turf" }

genome "bird" {
  traits = { hawk = { min = 0, max = 1, integer = true } },
  mutation = { chance = 0.005, integer = 1 },
}

---@param own string
---@param other string
---@param wins string a condition
local function payoff(own, other, wins)
  local against_hawk = ("select(%s == 1, select(%s, prize, -cost), 0)"):format(own, wins)
  local against_dove = ("select(%s == 1, prize, prize / 2)"):format(own)
  return ("select(%s == 1, %s, %s)"):format(other, against_hawk, against_dove)
end

behavior "contest" {
  target = "neighbour",
  when = "ready == 1",
  score = "2",
  act = "go_to",
  set = {
    ready = "0",
    energy = "energy + " .. payoff("hawk", "target.hawk", "random < 0.5"),
    ["target.energy"] = "target.energy + " .. payoff("target.hawk", "hawk", "random >= 0.5"),
  },
}

behavior "roam" {
  target = "place",
  score = "1",
  act = "go_to",
  moves_home = true,
  gain = { energy = "1" },
}

species "bird" {
  genome = "bird",
  moves = "walk",
  per_chunk = { min = 0, max = 50, founders = 8 },
  fields = { prize = "4", cost = "12", crowd = "population / chunks / 8" },
  memory = { ready = { born = "random", rate = "12" } },
  ageing = { crowding = "crowd * crowd" },
  laws = {
    lifespan = "8",
    maturity = "0",
    breeding = "24",
    alone = "1",
    mating_range = "0",
    birth_range = "100",
    home_range = "100",
    speed = "10",
    stomach = "400",
    appetite = "0.5",
    birth_cost = "100",
    hunger = "1",
  },
  behaviors = { "contest", "roam" },
}

assemblage "bird" { organism = { species = "bird" } }
