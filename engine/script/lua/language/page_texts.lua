-- The texts of an exported game's page, which are in engine/platform/web/page/texts.js. They are
-- listed here for `loam translate core`, which reads only Lua.

local tr = require "language.tr"

return {
  tr.mark("Start again"),
  tr.mark("Something went wrong"),
  tr.mark("Full screen"),
  tr.mark("Close"),
  tr.mark("Pause or go back"),
  tr.mark("More controls"),
  tr.mark("Tap here to type"),
  tr.mark("Saves and mods"),
  tr.mark("Saves"),
  tr.mark("There are no saves yet."),
  tr.mark("Saves are kept in this browser. Download one to keep a copy, or to play elsewhere."),
  tr.mark("Download"),
  tr.mark("Upload a save"),
  tr.mark("Mods"),
  tr.mark("There are no mods yet."),
  tr.mark("Add a mod"),
  tr.mark("Added {name}."),
  tr.mark("{name} is larger than {most} MB."),
  tr.mark("Restart to use the changed mods"),
  tr.mark("Remove"),
  tr.mark("Remove {name} for good?"),
  tr.mark("Remove it"),
  tr.mark("Keep it"),
  tr.mark("This browser does not let the game store anything. Download your saves to keep them."),
  tr.mark("The browser's storage is full. Download your saves to keep them, or remove some."),
  tr.mark("This game is open in another tab, so this one stores nothing. Close that, and reload."),
}
