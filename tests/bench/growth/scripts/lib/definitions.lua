-- A third each are patched heirs, events, and handlers that must run in the reverse of their order.
return {
  define = function(n)
    component "worth" { fields = { coins = 0 } }
    assemblage "ware" { size = {}, worth = {} }
    event "roll_call" {}
    for i = 1, n // 3 do
      assemblage("ware" .. i) { extends = "ware" }
      patch.assemblage("ware" .. i) { worth = { coins = i } }
      event("sold" .. i) {}
      handler("answer" .. i) {
        event = "roll_call",
        before = i > 1 and "answer" .. i - 1 or nil,
        run = function(answers)
          answers[#answers + 1] = i
        end,
      }
    end
  end,
  check = function(n)
    local answers = {}
    world.emit("roll_call", answers)
    for i = 1, n // 3 do
      assert(answers[n // 3 + 1 - i] == i and world.spawn("ware" .. i, 0, 0).worth.coins == i)
    end
  end,
}
