---@meta
-- What engine/script/describe.c says of the schemas and the bindings.

---@class FieldDescription
---@field name string
---@field type string
---@field kind? string of a reference or a map's keys, by its canonical name
---@field doc? string
---@field unit? string
---@field excludes? string another field, which setting this one clears
---@field required boolean
---@field output boolean
---@field read_only boolean
---@field default? any
---@field min? number
---@field max? number
---@field values string[] of an enum
---@field element? FieldDescription of a list or a map
---@field fields? FieldDescription[] of a record
---@field with_components? boolean

---@class DefinitionDescription
---@field name string
---@field canonical string
---@field pack string
---@field doc? string
---@field fields FieldDescription[]
---@field with_components? boolean

---What a name means to a pack, from engine/content/name_description.c. An ambiguous name has only
---`rivals`.
---@class NameDescription
---@field owner string
---@field short_name string
---@field canonical string
---@field spelled string the short name if that means it to the pack, and else the full one
---@field contested boolean
---@field rivals? string[] two of the packs whose definitions it could mean

---@class FunctionDescription
---@field name string
---@field parameters string
---@field returns? string
---@field doc string

---@class ModuleDescription
---@field name string
---@field doc string
---@field functions FunctionDescription[]

---@class Description
---@field kinds DefinitionDescription[]
---@field components DefinitionDescription[]
---@field processors DefinitionDescription[]
---@field modules ModuleDescription[]
---@field styles table<string, FieldDescription[]>
