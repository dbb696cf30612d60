-- A dialog over the editor. One is open at a time, and nothing under it takes input.

local gui = require "gui.core"
local paint = require "paint"
local text = require "gui.text"
local text_field = require "gui.text_field"
local widgets = require "gui.widgets"

local modal = {}

local colors = gui.colors
local PADDING, BUTTON, TITLE = 16, 28, 30

---Enter presses a dialog's first button, and Escape its last.
---@alias ModalButton { label: string, run?: function, disabled?: (fun(): any) }

---@class Modal
---@field title string
---@field text? string
---@field width? number
---@field height? number of the body
---@field body? fun(x: number, y: number, w: number)
---@field buttons ModalButton[]

---@type Modal?
local current

---@return boolean
function modal.is_open()
  return current ~= nil
end

---@param dialog? Modal
function modal.open(dialog)
  text_field.finish()
  current, gui.held[1] = dialog, nil
end

---@param title string
---@param words string
function modal.alert(title, words)
  modal.open({ title = title, text = words, width = 620, buttons = { { label = "OK" } } })
end

function modal.draw()
  local self, frame = assert(current), gui.frame
  local w = math.min(self.width or 440, frame.width - 16)
  local inner = w - 2 * PADDING
  local words = self.text and #text.wrap(self.text, inner) * text.HEIGHT + 4 or 0
  local h = 3 * PADDING + TITLE + words + (self.height or 0) + BUTTON
  local x, y = (frame.width - w) // 2, math.max((frame.height - h) // 2, 0)
  paint.rect(0, 0, frame.width, frame.height, 0x0b0a11a0)
  gui.box(x, y, w, h, colors.dim)
  gui.box(x + 1, y + 1, w - 2, h - 2, colors.panel)
  gui.label(x + PADDING, y + PADDING, self.title, colors.accent, inner)
  gui.paragraph(x + PADDING, y + PADDING + TITLE, inner, self.text or "")
  if self.body then
    self.body(x + PADDING, y + PADDING + TITLE + words, inner)
  end
  local right = x + w - PADDING
  for i, button in ipairs(current == self and self.buttons or {}) do
    local width = math.max(text.length(button.label) * text.WIDTH + 24, 88)
    local style = { primary = i == 1, disabled = button.disabled and button.disabled() and true }
    local clicked =
      widgets.button(right - width, y + h - PADDING - BUTTON, width, BUTTON, button.label, style)
    local entered = i == 1 and not style.disabled and (gui.key("return") or gui.key("keypad enter"))
    if clicked or entered or i == #self.buttons and gui.key("escape") then
      modal.open(nil)
      return button.run and button.run()
    end
    right = right - width - 8
  end
end

return modal
