sound "ball_jump" { file = "jump.wav" }
sound "ball_land" { file = "land.wav" }
sound "player_death" { file = "death.wav" }
sound "enemy_death" { file = "enemy_death.wav", range = 22 }
sound "key_taken" { file = "key.wav", pitch_spread = 0 }
sound "door_opened" { file = "door.wav" }
sound "door_locked" { file = "locked.wav" }
sound "cannon_shot" { file = "cannon.wav", range = 22 }
sound "fizzle" { file = "fizzle.wav", range = 18 }

sound "start_jingle" { file = "start.wav", pitch_spread = 0 }
sound "victory_jingle" { extends = "start_jingle", file = "victory.wav" }
sound "game_over_jingle" { extends = "start_jingle", file = "game_over.wav" }

for _, name in ipairs({ "title", "meadow", "canyon", "night" }) do
  music(name)({ file = name .. ".ogg", volume = 0.8 })
end
