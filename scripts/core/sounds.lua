sound "widget_click" { file = "click.wav", pitch_spread = 0 }
sound "widget_focus" { file = "focus.wav", pitch_spread = 0 }
