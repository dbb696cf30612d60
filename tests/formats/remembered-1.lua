return {
  format = 1,
  values = {
    ["absent:kept"] = true,
    ["formats:best"] = 120,
    ["formats:data"] = { 1, 2.5, { deep = "núvol\000'\"\n" }, [-7] = false },
  },
}
