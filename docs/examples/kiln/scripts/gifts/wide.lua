local EXTRA = 2

---@param e Entity
---@param by number tiles
---@param image string
local function grow(e, by, image)
  e.position.x, e.size.w, e.sprite.image = e.position.x - by / 2, e.size.w + by, image
end

component "widened" {
  doc = "The paddle is wide, until a life is lost.",
  on_add = function(e)
    grow(e, EXTRA, "paddle_wide.png")
  end,
  on_remove = function(e)
    grow(e, -EXTRA, "paddle.png")
  end,
}

gift "wide" {
  image = "gift_wide.png",
  label = "Wide!",
  odds = 3,
  on_catch = function(paddle)
    paddle.widened = {}
  end,
}
