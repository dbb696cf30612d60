-- The texts that the engine's C shows to players, in its dialogs and notices. They are listed here
-- for `loam translate core`, which reads only Lua.

local tr = require "language.tr"

return {
  tr.mark("The game could not be saved"),
  tr.mark("Try again"),
  tr.mark("Quit without saving"),
  tr.mark("Keep playing"),
  tr.mark("This save was played with other mods"),
  tr.mark("Cancel"),
  tr.mark("This save cannot be opened"),
  tr.mark("Repair it"),
  tr.mark("Go back to the backup"),
  tr.mark("Salvage it"),
  tr.mark("This save is read-only"),
  tr.mark("Play without saving"),
  tr.mark("Backups"),
  tr.mark("Choose one to go back to. The save as it is now is kept among them."),
  tr.mark("This save has none yet. One is made whenever it is played."),
  tr.mark("All that is whole in it can be salvaged."),
  tr.mark("It can be repaired, with nothing lost."),
  tr.mark("And {value} more parts."),
  tr.mark("Its newest whole backup is from {value}."),
  tr.mark("Whatever you choose, the file as it is now is kept."),
  tr.mark(", before its mods changed"),
  tr.mark(", as an older Loam left it"),
  tr.mark(", before a backup took its place"),
  tr.mark("Reloaded"),
  tr.mark(
    "{value}: this save is read-only, or its folder is, so nothing that is played could be "
      .. "saved; make it writable, or copy it"
  ),
}
