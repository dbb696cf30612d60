-- The editor's requests to engine/tools/editor/backend.c. Layers count from 1: front, back, and
-- then the others. Names are as the pack `home` knows them, or else the game.
--
--   run                       the command line and the folders: data, user, target, game, mods
--   load {target, game, mods, home}   loads packs, empties the scene, and describes them
--   identify {kind, name, prefers_mods}   gives a NameDescription, for the pack `home`
--   game_title PACK           of a game that is not loaded
--   play WORLD_FILE, title TEXT, writable PATH
--   rehearse {plan, ticks}    simulates off screen, keeps the figures, says if there is a player
--
--   reshape {x, y, w, h, layers, empty, trial}   the cell grid; `trial` only checks
--   apply {runs, dx, dy, erase, layer}, flood {layer, x, y, symbol}   give the runs that undo them
--   copy {layer, x, y, w, h}, symbol_at {layer, x, y}, first_uses
--   measure TEXT, check_layer {key, text, legend, w, h}
--   read_layer {layer, text, legend}, write_layer {layer, letters, others, indent}
--
--   lay {contents, layers}    shows the cell grid, given each symbol's tile and liquid
--   show {number, entry}      shows or removes an entity, and gives its box and its problem
--   root COMPONENTS, hide SET, check ENTRY, check_settings SETTINGS
--   pick {x, y}, within {x, y, w, h}, stuck   give the numbers of entities
--   draw {part, tile}, overview {part, x, y, w, h, grain}, thumbnail {kind, name, x, y, w, h}
--
--   check_piece WORLD_FILE    gives why it cannot be a piece of a structure
--   find_site {name, world, seed, number}   puts `world` in the place of the file `name`, generates
--                             the land round it, and gives a FoundSite
--   draw_site {part, tile}, play_site   use that site

local native = require "native"

---@param verb string
---@param argument? any
---@return any
return function(verb, argument)
  local result, problem = native.drive(verb, argument)
  if problem then
    error(problem, 0)
  end
  return result
end
