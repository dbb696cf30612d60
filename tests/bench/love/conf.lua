function love.conf(settings)
  settings.window.vsync = 0
  settings.modules.audio, settings.modules.sound = false, false
end

-- In place of a screen that would wait for someone to read it.
function love.errorhandler(message)
  io.stderr:write(message, "\n")
  os.exit(1)
end
