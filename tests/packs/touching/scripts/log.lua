-- Whatever has a `log` notes in it each call that these rules get.

local log = require "log"

component "log" { fields = { entries = { type = "table" } } }

for _, touches in ipairs { "target", "tile", "edge" } do
  collision("log_" .. touches) {
    who = "log",
    touches = touches,
    on_enter = log.noting("enter"),
    on_stay = log.noting("stay"),
    on_exit = log.noting("exit"),
  }
end
