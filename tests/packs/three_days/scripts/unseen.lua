-- Drawing these at every tick would take most of the time, and the bot does not look at them.
for _, name in ipairs({ "advice", "hints", "status", "labels", "insects", "metrics", "climate" }) do
  patch.hud(name) { enabled = false }
end
