component "recoil" {
  doc = "What a spawner shows and sounds each time that it fires.",
  fields = {
    animation = { type = "animation", doc = "Played from its start." },
    sound = { type = "sound", doc = "Of the shot." },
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
