kind "dialogue_box" {
  doc = 'The look of the dialogue box. Change it with patch.dialogue_box "default" { ... }.',
  fields = {
    frame = { type = "image", default = "core:panel.png", doc = "A nine-slice frame." },
    border = { type = "integer", default = 6, min = 0, doc = "The frame's border, in pixels." },
    padding = { type = "integer", default = 10, min = 0, doc = "The space around the text." },
    width = { type = "integer", default = 400, min = 64, doc = "The widest that the box is." },
    lines = { type = "integer", default = 2, min = 1, doc = "The lines that it has room for." },
    font = { type = "font", doc = "The font, if it is not the game's." },
    color = { type = "color", default = "#fffaf0", doc = "Of the text." },
    accent = { type = "color", default = "#ffd84f", doc = "Of the speaker and the focus." },
    speed = { type = "number", default = 45, min = 1, doc = "Letters revealed each second." },
    blip = { type = "sound", doc = "Played as the letters appear." },
  },
}

patch.kind "game" {
  fields = {
    title_image = { type = "image", doc = "What the screen `core_title` shows as the title." },
    player_2 = {
      type = "assemblage",
      doc = "Spawned at the first player for a player who joins, and destroyed when they leave.",
    },
    player_3 = { type = "assemblage", doc = "The third player's, if it is not `player_2`." },
    player_4 = { type = "assemblage", doc = "The fourth player's, if it is not `player_2`." },
  },
}
