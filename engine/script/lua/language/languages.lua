-- What the header of a new catalogue says of some common languages.

local languages = {}

local ONE_FORM = "nplurals=1; plural=0;"
local LIKE_ENGLISH = "nplurals=2; plural=(n != 1);"
local SINGULAR_ZERO = "nplurals=2; plural=(n > 1);"
local FEW = "n%10>=2 && n%10<=4 && (n%100<12 || n%100>14)"
local EAST_SLAVIC = "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : " .. FEW .. " ? 1 : 2);"
local CZECH = "nplurals=3; plural=(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2);"

---Each has its own name for itself, and its plural forms if they are not like English's.
local KNOWN = {
  ca = { "Català" },
  cs = { "Čeština", CZECH },
  da = { "Dansk" },
  de = { "Deutsch" },
  el = { "Ελληνικά" },
  en = { "English" },
  es = { "Español" },
  eu = { "Euskara" },
  fi = { "Suomi" },
  fr = { "Français", SINGULAR_ZERO },
  gl = { "Galego" },
  hu = { "Magyar" },
  id = { "Bahasa Indonesia", ONE_FORM },
  it = { "Italiano" },
  ja = { "日本語", ONE_FORM },
  ko = { "한국어", ONE_FORM },
  nb = { "Norsk bokmål" },
  nl = { "Nederlands" },
  pl = { "Polski", "nplurals=3; plural=(n==1 ? 0 : " .. FEW .. " ? 1 : 2);" },
  pt = { "Português" },
  pt_BR = { "Português do Brasil", SINGULAR_ZERO },
  ru = { "Русский", EAST_SLAVIC },
  sk = { "Slovenčina", CZECH },
  sv = { "Svenska" },
  tr = { "Türkçe" },
  uk = { "Українська", EAST_SLAVIC },
  vi = { "Tiếng Việt", ONE_FORM },
  zh = { "中文", ONE_FORM },
  zh_CN = { "简体中文", ONE_FORM },
  zh_TW = { "繁體中文", ONE_FORM },
}

---@param code string
---@return string name
---@return string plural_forms
---@return boolean known if not, the other two are guesses
function languages.describe(code)
  local base, region = code:match("^(%l+).?(.*)")
  local known = KNOWN[code] or KNOWN[base]
  if not known then
    return code, LIKE_ENGLISH, false
  end
  return KNOWN[code] and known[1] or ("%s (%s)"):format(known[1], region),
    known[2] or LIKE_ENGLISH,
    true
end

return languages
