-- The phases of a level: start, playing, and then game over or victory.

local levels = require "levels"

local match = {}

local JINGLE_MUSIC_VOLUME = 0.15

---@param phase "start"|"playing"|"game_over"|"victory"
function match.enter(phase)
  local root = world.root
  root.match.phase, root.match.seconds = phase, 0
  world.pause(phase ~= "playing")
  if root.soundtrack and (phase == "victory" or phase == "game_over") then
    root.soundtrack.volume = JINGLE_MUSIC_VOLUME
  end
end

---@return boolean
function match.is_playing()
  return world.root.match.phase == "playing"
end

function match.win()
  if match.is_playing() then
    world.root.match.victories = world.root.match.victories + 1
    world.root.match.took = world.root.match.seconds
    match.enter("victory")
    sound.play("victory_jingle")
  end
end

function match.lose()
  if match.is_playing() then
    world.root.match.losses = world.root.match.losses + 1
    match.enter("game_over")
    sound.play("game_over_jingle")
  end
end

---Goes to a level's start when this tick ends. The victories and losses carry over.
---@param name? string restarts the current level if left out
function match.load(name)
  world.load(name)
  world.root.match.ending = false
  match.enter("start")
end

---Dismisses the banner, and moves to the next phase or level.
function match.proceed()
  local state, level = world.root.match, world.root.level
  if state.phase == "start" then
    match.enter("playing")
    sound.play("start_jingle")
  elseif state.phase == "game_over" then
    match.load()
  elseif state.ending then
    match.load(levels.first_beside(world.name()))
  elseif level and level.next then
    match.load(level.next)
  else
    state.ending, state.seconds = true, 0
    world.root.soundtrack = { music = "title", volume = 1 }
  end
end

return match
