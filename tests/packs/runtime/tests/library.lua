scenario "math has only what gives the same bits on every processor" {
  doc = "Some builds of Lua have more, such as cosh, which come from the C library.",
  run = function(t)
    local names = {}
    for name in pairs(math) do
      names[#names + 1] = name
    end
    t:equal(
      table.concat(names, " "),
      "abs acos asin atan ceil cos deg exp floor fmod huge log max maxinteger min mininteger "
        .. "modf pi rad random randomseed sin sqrt tan tointeger type ult"
    )
  end,
}

scenario "a component equals the table of its fields" {
  entities = { { x = 2, y = 3 } },
  run = function(t)
    local position = world.query("position")[1].position
    t:equal(position, { x = 2, y = 3 })
    t:fails(function()
      t:equal(position, { x = 2, y = 4 })
    end, "got { x = 2.0, y = 3.0 }")
  end,
}
