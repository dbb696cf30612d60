-- How the tools measure, cut and wrap text whose letters are not all one width.

local text = require "gui.text"

local function check(actual, expected)
  assert(actual == expected, ("%q is not %q"):format(actual, expected))
end

check(text.length("Жи"), 2)
check(text.length("中文a"), 5)
check(text.length("q\u{301}"), 1)
check(text.length("a\nb\0c\255"), 6)

check(text.first("中文", 3), "中")
check(text.first("q\u{301}q", 1), "q\u{301}")
check(text.fit("中文字", 48), "中文字")
check(text.fit("中文字", 47), "中..")

check(table.concat(text.wrap("一二三四五", 40), "|"), "一二|三四|五")
check(table.concat(text.wrap("один два три", 64), "|"), "один два|три")
check(table.concat(text.wrap("一二", 0), "|"), "一|二")
