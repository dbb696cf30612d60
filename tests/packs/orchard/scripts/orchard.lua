item "quince" { renamed_from = "golden_apple", feeds = 5 }

assemblage "quince_tree" { size = {}, harvestable = { hardness = 0.1, drops = { quince = 2 } } }
assemblage "goat" { size = {}, health = {}, receiver = {} }

component "heard" { fields = { text = "" } }
patch.game "survival" { root = { heard = {} } }

for _, name in ipairs({ "hurt", "harvested", "offered", "crafted", "run_ended", "run_began" }) do
  handler("hear_" .. name) {
    event = name,
    run = function(data)
      local words = { name }
      for key, value in pairs(data) do
        words[#words + 1] = key
          .. "="
          .. (type(value) == "userdata" and world.assemblage(value) or value)
      end
      table.sort(words)
      world.root.heard.text = table.concat(words, " ")
    end,
  }
end
