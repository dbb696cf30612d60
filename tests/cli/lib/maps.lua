-- Writes Tiled maps and their images, and compares what Loam and Tiled draw of them.

local lfs = require "lfs"
local support = require "support"

local maps = {}

local quote = support.quote

-- `pixel(x, y)` gives red, green, blue and alpha. By default no two nearby are alike, so that any
-- shift or flip shows.
function maps.image(path, width, height, pixel)
  pixel = pixel
    or function(x, y)
      return (x * 37 + y * 5) % 256, (y * 41 + x * 3) % 256, (x * y + #path * 20) % 256, 255
    end
  local bytes = {}
  for i = 0, width * height - 1 do
    bytes[i + 1] = string.char(pixel(i % width, i // width))
  end
  support.write(".rgba", table.concat(bytes))
  support.write(path, "")
  support.shell(
    ("convert -size %dx%d -depth 8 rgba:.rgba PNG32:%s"):format(width, height, quote(path))
  )
end

-- Its width, its height and its RGBA bytes.
function maps.pixels(path)
  local width, height = string.unpack(">I4I4", support.read(path), 17)
  support.shell(("convert %s -depth 8 rgba:.rgba"):format(quote(path)))
  return width, height, support.read(".rgba")
end

function maps.pixel(path, x, y)
  local width, _, bytes = maps.pixels(path)
  return ("#%08x"):format((string.unpack(">I4", bytes, 4 * (y * width + x) + 1)))
end

-- The most that two pictures differ in alpha, or in a colour weighted by its alpha, out of 255.
function maps.difference(first, second)
  local width, height, a = maps.pixels(first)
  local other_width, other_height, b = maps.pixels(second)
  support.equal(width .. "x" .. height, other_width .. "x" .. other_height)
  local most = 0
  for start = 1, #a, 256 do
    if a:sub(start, start + 255) ~= b:sub(start, start + 255) then
      for at = start, math.min(start + 255, #a), 4 do
        local p, q = { a:byte(at, at + 3) }, { b:byte(at, at + 3) }
        most = math.max(most, math.abs(p[4] - q[4]))
        for i = 1, 3 do
          most = math.max(most, math.abs(p[i] * p[4] - q[i] * q[4]) / 255)
        end
      end
    end
  end
  return most
end

-- Runs one of Tiled's programs.
function maps.tiled(program, ...)
  local here = lfs.currentdir()
  support.run(0, {
    program = program,
    QT_QPA_PLATFORM = "offscreen",
    XDG_CONFIG_HOME = here .. "/user",
    XDG_RUNTIME_DIR = here,
    ...,
  })
end

-- Imports into a fresh "out", and gives the world file's path and the warnings.
function maps.import(path, ...)
  support.shell("rm -rf out")
  local out, err = support.run(0, { "import", path, "-o", "out", ... })
  return out:match("loam play (%S+)"), err
end

-- Imports it and draws it as "loam.png", and gives the warnings.
function maps.draw(path)
  local world, warnings = maps.import(path)
  support.run(0, { "map", world, "-o", "loam.png" })
  return warnings
end

-- Loam must draw it as Tiled does, with no warning. `within` is only for translucent layers.
function maps.matches(path, within)
  support.equal(maps.draw(path), "")
  maps.tiled("tmxrasterizer", "--no-smoothing", path, "tiled.png")
  assert(select(3, maps.pixels("tiled.png")):find("[^\0]"), "Tiled drew nothing")
  local difference = maps.difference("loam.png", "tiled.png")
  assert(difference <= (within or 0), ("%s differs by %g"):format(path, difference))
end

-- Bytes as base64, after passing through a command.
function maps.base64(bytes, command)
  support.write(".bytes", bytes)
  return support.shell(("%s <.bytes | base64"):format(command or "cat"))
end

function maps.pack(gids)
  return string.pack("<" .. ("I4"):rep(#gids), table.unpack(gids))
end

-- zlib's own wrapper, around what gzip deflates.
function maps.zlib(bytes)
  support.write(".bytes", bytes)
  support.shell("gzip -n <.bytes >.gz")
  local low, high = 1, 0
  for i = 1, #bytes do
    low = (low + bytes:byte(i)) % 65521
    high = (high + low) % 65521
  end
  return "\x78\x9c" .. support.read(".gz"):sub(11, -9) .. string.pack(">I2I2", high, low)
end

-- Sixteen tiles of 8 by 8, from `maps.image("sheet.png", 32, 32)`.
function maps.sheet(inner)
  return '<tileset firstgid="1" name="sheet" tilewidth="8" tileheight="8">'
    .. ('<image source="sheet.png" width="32" height="32"/>%s</tileset>\n'):format(inner or "")
end

-- Of 4 by 3 cells. `cells` is CSV, or else a whole <data> element.
function maps.layer(name, cells, attributes, inner)
  local data = cells:find("^<") and cells or '<data encoding="csv">' .. cells .. "</data>"
  local text = '<layer name="%s" width="4" height="3" %s>%s%s</layer>\n'
  return text:format(name, attributes or "", inner or "", data)
end

-- Each is { name, value, type }.
function maps.properties(...)
  local text = ""
  for _, each in ipairs({ ... }) do
    local property = '<property name="%s" type="%s" value="%s"/>'
    text = text .. property:format(each[1], each[3] or "string", each[2])
  end
  return "<properties>" .. text .. "</properties>"
end

-- Its body starts on line 3. `changes` are attributes, over those of a map of 4 by 3 cells.
function maps.tmx(body, changes)
  local attributes = { orientation = "orthogonal", width = 4, height = 3 }
  attributes.tilewidth, attributes.tileheight = 8, 8
  for name, value in pairs(changes or {}) do
    attributes[name] = value
  end
  local text = '<?xml version="1.0" encoding="UTF-8"?>\n<map version="1.8"'
  for name, value in pairs(attributes) do
    text = text .. (' %s="%s"'):format(name, value)
  end
  return text .. ">\n" .. body .. "</map>\n"
end

-- Runs the body of a scenario in the imported world.
function maps.play(body, ...)
  local scenario = 'scenario "imported" { world = "map", run = function(t)\n%s\nend }'
  support.write("out/tests/imported.lua", scenario:format(body))
  support.has(support.run(0, { "test", "out", ... }), "1 passed, 0 failed")
end

return maps
