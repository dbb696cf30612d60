return {
  name = "core",
  version = "1.0",
  api = 1,
  exports = { "control_names", "ldtk", "widgets", "field", "pages" },
  doc = "Controls and widgets for every game.",
}
