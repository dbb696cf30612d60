-- A cannon's firing animation and sound.

component "recoil" {
  doc = "The animation and sound that a spawner plays each time it fires.",
  fields = {
    animation = { type = "animation", doc = "Played from its start." },
    sound = { type = "sound", doc = "Played with each shot." },
  },
}

processor "recoil" {
  query = { "recoil", "spawner", "sprite" },
  each = function(e)
    if e.spawner.fired then
      e.sprite = { animation = e.recoil.animation, time = 0 }
      if e.recoil.sound then
        sound.play(e.recoil.sound, e)
      end
    end
  end,
}
