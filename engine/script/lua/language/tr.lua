-- The packs' global `tr`, for the engine's own screens. Their texts are in the template of `core`.

return require("sandbox.environment").globals.tr
