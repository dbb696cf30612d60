-- The keys whose names differ between languages, which screens show by tr.context("key", name).
-- Nothing requires this list: it is here for `loam translate` to find.

return {
  tr.context("key", "Space"),
  tr.context("key", "Enter"),
  tr.context("key", "Return"),
  tr.context("key", "Keypad Enter"),
  tr.context("key", "Backspace"),
  tr.context("key", "Delete"),
  tr.context("key", "Up"),
  tr.context("key", "Down"),
  tr.context("key", "Left"),
  tr.context("key", "Right"),
  tr.context("key", "Shift"),
  tr.context("key", "Left Shift"),
  tr.context("key", "Right Shift"),
  tr.context("key", "Left Ctrl"),
  tr.context("key", "Right Ctrl"),
}
