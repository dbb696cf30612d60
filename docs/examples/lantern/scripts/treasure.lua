animation "chest" { image = "chest.png", frames = 2 }
animation "gate" { image = "gate.png", frames = 2 }

assemblage "chest" {
  size = { w = 0.9, h = 0.6 },
  sprite = { animation = "chest", frame = 1 },
  solid = {},
  talker = { says = "key_chest" },
}

assemblage "gate" {
  extends = "chest",
  size = { w = 2, h = 0.5 },
  sprite = { animation = "gate" },
  talker = { says = "gate" },
}

---@param e Entity
local function open(e)
  e.sprite.frame, e.talker = 2, nil
  particles.emit("sparks", e)
  sound.play("gate", e)
end

---@param hero Entity
local function wear_scarf(_, hero) world.root.quest.hearts, hero.health.hearts = 5, 5 end

---@return boolean
local function guarded() return #world.query("chaser") > 0 end

sequence "key_chest" {
  steps = {
    { when = guarded, say = "It will not open while there are imps about.", stop = true },
    { run = open, wait = 0.6 },
    { run = function() world.root.quest.key = true end, say = "You found the barrow key!" },
  },
}

sequence "scarf_chest" {
  steps = {
    { run = wear_scarf },
    { run = open, wait = 0.6 },
    { say = "You found a warm woolly scarf. Two more hearts!" },
  },
}

sequence "gate" {
  steps = {
    { when = function() return not world.root.quest.key end, say = "It is locked.", stop = true },
    { run = open, wait = 0.4 },
    { run = function(e) e.solid = nil end },
  },
}
