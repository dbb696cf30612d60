---@meta paint
-- What engine/script/bind/paint.c offers to the engine's tools. Colours are 0xRRGGBBAA.

local paint = {}

---@param x number
---@param y number
---@param w number
---@param h number
---@param color integer
function paint.rect(x, y, w, h, color) end

---@param x number
---@param y number
---@param text string
---@param color integer
---@param scale? integer
function paint.text(x, y, text, color, scale) end

---Measures the first line, or the longest start of it that fits. It works outside a frame too.
---@param text string
---@param room? number the greatest width
---@return integer width
---@return integer bytes
function paint.measure(text, room) end

---@param x number
---@param y number
---@param w number
---@param h number
---@param picture integer
---@param tint? integer
---@param ... number the x, y, w and h of the part to draw
function paint.image(x, y, w, h, picture, tint, ...) end

---@param name string of an image, with its pack
---@return integer picture
---@return integer w
---@return integer h
function paint.picture(name) end

---Keeps all that follows within a rectangle.
---@param x number
---@param y number
---@param w number
---@param h number
function paint.clip(x, y, w, h) end

---Sets the clipboard if it is given text, and reads it.
---@param text? string
---@return string
function paint.clipboard(text) end

return paint
