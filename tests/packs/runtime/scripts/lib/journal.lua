-- Words that callbacks leave on the root, for scenarios to read.

local journal = {}

---Does nothing until the root has a `journal`.
---@param word any
function journal.note(word)
  local kept = world.root.journal
  if kept then
    kept.text = kept.text .. (kept.text == "" and "" or " ") .. tostring(word)
  end
end

---Gives the words so far, and starts afresh.
---@return string
function journal.take()
  local text = world.root.journal.text
  world.root.journal.text = ""
  return text
end

return journal
