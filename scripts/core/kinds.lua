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
