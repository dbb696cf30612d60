return {
  name = "core",
  version = "1.0",
  api = 1,
  exports = { "widgets", "field", "pages" },
  doc = "Controls and widgets for every game.",
}
