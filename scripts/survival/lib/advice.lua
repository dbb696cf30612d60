-- Feedback on a failed action: local advise = require "survival:advice"

local SECONDS = 2.5

---Tells a player, for a moment, why something did not work.
---@param e Entity
---@param text string in which "{action}" stands for its key
return function(e, text)
  if e.advice then
    e.advice = { text = text, left = SECONDS }
  end
end
