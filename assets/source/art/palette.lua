-- The colours of the art, each named by one character so that sprites can be drawn as text.
-- Ramps run from dark to light, and from cool to warm.

---A key of the palette. Two keys name the tone halfway between them, which is kept for haze and
---for terrain's faintest marks; sprites use the palette alone. A key and "~" is translucent, for
---shadows.
---@alias Colour string

---@type table<Colour, integer>
return {
  K = 0x1a1428, W = 0xfffaf0,
  -- pure white, for fonts
  ["#"] = 0xffffff,
  -- night
  a = 0x1c2146, b = 0x262f5c, c = 0x334375, d = 0x455d8e, e = 0x6080a8, f = 0x93b2cc,
  -- sky
  ["1"] = 0x58a6e6, ["2"] = 0x76bfee, ["3"] = 0x9cd7f2, ["4"] = 0xc8ebf4,
  -- haze: distant rock, then distant leaves
  ["5"] = 0x86bce0, ["6"] = 0x478f88, ["7"] = 0x5ba897, ["8"] = 0x7ac2ac, ["9"] = 0x9dd6bb,
  -- leaf
  g = 0x1f4d4c, h = 0x2b7350, i = 0x429a4b, j = 0x74c24d, k = 0xb9e26a,
  -- earth
  m = 0x35222f, n = 0x4c3038, o = 0x643e3e, p = 0x7d4f42, q = 0x9c6848, r = 0xc28e58, s = 0xe6bd80,
  -- dusk
  t = 0x482d5c, u = 0x683b6e, v = 0x8f4d7c, w = 0xba6485, x = 0xe28487, y = 0xf7ab8a, z = 0xffd69e,
  -- coral
  A = 0x7a1f45, B = 0xc23048, C = 0xf05249, D = 0xff8669,
  -- gold
  F = 0xcc6a22, G = 0xf5a330, H = 0xffd84f, I = 0xfff3b4,
  -- sandstone
  L = 0x82403f, M = 0xab5843, N = 0xc46e49, O = 0xe09259,
  -- steel
  P = 0x3e3a58, Q = 0x67658a, R = 0x9d9dbe, S = 0xd4d5e8,
}
