local phases = {}

---@param e Entity a boss
---@return table phase the definition of the one that it is in
function phases.of(e)
  return defs.boss_phase[e.boss.phase]
end

---Ends the phase that a boss is in, and begins another.
---@param e Entity
---@param name string
function phases.enter(e, name)
  local old, new = phases.of(e), defs.boss_phase[name]
  if old.on_end then
    old.on_end(e)
  end
  e.boss = { phase = name, seconds = 0 }
  e.sprite = { animation = new.animation, time = 0 }
  e.walker.speed = new.speed * e.boss.fury
  if new.on_begin then
    new.on_begin(e)
  end
end

return phases
