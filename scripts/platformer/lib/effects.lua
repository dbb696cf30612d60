-- Sounds, particles and screen shake: local effects = require "platformer:effects"

local effects = {}

---Plays the `sound` and the `particles` that a component names, where its entity is.
---@param e Entity
---@param component { sound?: string, particles?: string }
function effects.show(e, component)
  if component.sound then
    sound.play(component.sound, e)
  end
  if component.particles then
    particles.emit(component.particles, e)
  end
end

---@param tiles number
function effects.shake(tiles)
  for _, e in ipairs(world.query("camera")) do
    e.camera.shake = math.max(e.camera.shake, tiles)
  end
end

return effects
