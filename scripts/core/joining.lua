-- Gives an entity to each player who joins, in a game that names an assemblage for that.

---@param player integer
---@return string? assemblage
local function assemblage_of(player)
  local _, game = next(defs.game)
  return game and player > 1 and (game["player_" .. player] or game.player_2) or nil
end

---Tells an entity whose it is, in the fields that `input.entity` goes by.
---@param e Entity
---@param player integer
local function hand_over(e, player)
  local _, game = next(defs.game)
  local marker = game and game.player_component
  local fields = marker and defs.component[marker].fields
  if marker and fields and fields.player then
    e[marker] = { player = player }
  end
  if e.controller then
    e.controller.player = player
  end
end

local function spawn_missing_players()
  for _, player in ipairs(input.players()) do
    local name = assemblage_of(player)
    local first = name and not input.entity(player) and input.entity(1)
    if name and first then
      hand_over(world.spawn(name, first.position.x, first.position.y), player)
    end
  end
end

handler "spawn_joining_player" { event = "player_joined", run = spawn_missing_players }
handler "spawn_players_left_behind" { event = "world_entered", run = spawn_missing_players }

handler "destroy_leaving_player" {
  event = "player_left",
  run = function(data)
    local e = assemblage_of(data.player) and input.entity(data.player)
    if e then
      world.destroy(e)
    end
  end,
}
