/** CEL's text and times in Lua, which need the open libraries. A time or a duration is a number of seconds. */
export const TEXT_FUNCTIONS = `
local function contains(text, part) return string.find(expect("string", text), expect("string", part), 1, true) ~= nil end

local function startsWith(text, start) return string.sub(expect("string", text), 1, #expect("string", start)) == start end

local function endsWith(text, ending)
  return #expect("string", text) >= #expect("string", ending) and string.sub(text, #text - #ending + 1) == ending
end

local function lowerAscii(text) return (string.gsub(expect("string", text), "[A-Z]", string.lower)) end

local function upperAscii(text) return (string.gsub(expect("string", text), "[a-z]", string.upper)) end

local function trim(text) return (string.gsub(string.gsub(expect("string", text), "^%s+", ""), "%s+$", "")) end

local function split(text, separator)
  local parts, from = {}, 1
  while true do
    local start, finish = string.find(expect("string", text), separator, from, true)
    table.insert(parts, string.sub(text, from, (start or 0) - 1))
    if not start then return parts end
    from = finish + 1
  end
end

local function replace(text, old, new) return table.concat(split(text, old), expect("string", new)) end

local function matchesAny(text, patterns)
  for _, pattern in ipairs(patterns) do
    if string.find(expect("string", text), pattern) then return true end
  end
  return false
end

local function timestamp(text)
  local year, month, day, hour, minute, second, zone =
    string.match(expect("string", text), "^(%d%d%d%d)%-(%d%d)%-(%d%d)T(%d%d):(%d%d):(%d%d%.?%d*)(.+)$")
  local sign, hours, minutes = string.match(zone == "Z" and "+00:00" or zone or "", "^([+-])(%d%d):(%d%d)$")
  if not sign then error("expected a time", 0) end
  -- With years that start in March, a leap day is the last of its year.
  local y, m = tonumber(year, 10), tonumber(month, 10) - 3
  if m < 0 then y, m = y - 1, m + 12 end
  local isLeap = (y + 1) % 4 == 0 and ((y + 1) % 100 ~= 0 or (y + 1) % 400 == 0)
  local lastDay = m == 11 and (isLeap and 29 or 28) or (m % 5 % 2 == 0 and 31 or 30)
  local isDate = month >= "01" and month <= "12" and day >= "01" and tonumber(day, 10) <= lastDay
  if not isDate or hour > "23" or minute > "59" or tonumber(second, 10) >= 60 then error("expected a time", 0) end
  local leapDays = math.floor(y / 4) - math.floor(y / 100) + math.floor(y / 400)
  local days = y * 365 + leapDays + math.floor((153 * m + 2) / 5) + tonumber(day, 10) - 719469
  local offset = (tonumber(hours, 10) * 60 + tonumber(minutes, 10)) * (sign == "-" and -1 or 1)
  return ((days * 24 + tonumber(hour, 10)) * 60 + tonumber(minute, 10) - offset) * 60 + tonumber(second, 10)
end

local function duration(text)
  local units, seconds = {h = 3600, m = 60, s = 1, ms = 0.001}, 0
  local rest = string.gsub(expect("string", text), "([%d.]+)(%a+)", function(amount, unit)
    seconds = seconds + tonumber(amount) * units[unit]
    return ""
  end)
  if rest ~= "" or text == "" then error("expected a duration", 0) end
  return seconds
end
`;
