/** CEL's fields, lists and numbers in Lua, where an empty optional, an absent field and null are all `nil`. */
export const VALUE_FUNCTIONS = String.raw`
local function get(value, ...)
  for _, key in ipairs({...}) do
    if type(value) ~= "table" then return nil end
    if type(key) == "number" then key = key + 1 end
    value = value[key]
  end
  return value
end

local function field(value, ...)
  value = get(value, ...)
  if value == nil then error({absent = select(select("#", ...), ...)}) end
  return value
end

local function container(value, key)
  if value ~= nil and type(value) ~= "table" then error({absent = key}) end
  return value
end

local function expect(wanted, value)
  if type(value) ~= wanted then error("expected a " .. wanted .. ", not " .. type(value), 0) end
  return value
end

local function truth(value) return expect("boolean", value) end

local function present(value)
  if value == nil then error("an optional has no value", 0) end
  return value
end

local function orElse(value, default)
  if value ~= nil then return value end
  if type(default) == "function" then return default() end
  return default
end

local function optMap(value, change)
  if value == nil then return nil end
  return (change(value))
end

local function isList(value) return type(value) == "table" and (value[1] ~= nil or next(value) == nil) end

local function isMap(value) return type(value) == "table" and value[1] == nil end

local function isInt(value) return type(value) == "number" and value % 1 == 0 end

local function isDouble(value) return type(value) == "number" and value % 1 ~= 0 end

local function asList(value)
  if not isList(value) then error("expected a list", 0) end
  return value
end

local function items(value)
  if isList(value) then return value end
  local keys = {}
  for key in pairs(expect("table", value)) do table.insert(keys, key) end
  table.sort(keys)
  return keys
end

local function search(values, test, decisive)
  -- As in CEL, a value that decides outweighs the errors of the others.
  local failure
  for _, value in ipairs(values) do
    local ok, result = pcall(test, value)
    if ok and result == decisive then return decisive end
    if not ok and failure == nil then failure = result end
  end
  if failure ~= nil then error(failure, 0) end
  return not decisive
end

local function exists(values, test) return search(items(values), test, true) end

local function all(values, test) return search(items(values), test, false) end

local function anyOf(...) return search({...}, function(test) return test() end, true) end

local function allOf(...) return search({...}, function(test) return test() end, false) end

local function filter(values, test)
  local kept = {}
  for _, value in ipairs(items(values)) do
    if test(value) then table.insert(kept, value) end
  end
  return kept
end

local function map(values, change)
  local changed = {}
  for index, value in ipairs(items(values)) do changed[index] = present(change(value)) end
  return changed
end

local function listOf(...)
  local values = {}
  for index = 1, select("#", ...) do
    local value = select(index, ...)
    if value ~= nil then table.insert(values, value) end
  end
  return values
end

local function last(values) return asList(values)[#values] end

local function equal(a, b)
  if type(a) ~= "table" or type(b) ~= "table" then return a == b end
  for key, value in pairs(a) do
    if not equal(value, b[key]) then return false end
  end
  for key in pairs(b) do
    if a[key] == nil then return false end
  end
  return true
end

local function isIn(wanted, values)
  for _, value in ipairs(items(values)) do
    if equal(value, wanted) then return true end
  end
  return false
end

local function includes(values, others) return all(asList(others), function(other) return isIn(other, asList(values)) end) end

local function equivalent(a, b) return includes(a, b) and includes(b, a) end

local function intersects(a, b) return exists(asList(a), function(value) return isIn(value, asList(b)) end) end

local function count(value)
  if type(value) == "string" then return #value end
  return #items(value)
end

local function size(value)
  if type(value) == "string" then return #string.gsub(value, "[\128-\191]", "") end
  return #items(value)
end

local function whole(value)
  if not isInt(value) then error("expected an int", 0) end
  return value
end

local function fraction(value)
  if not isDouble(value) then error("expected a double", 0) end
  return value
end

local function calculate(a, b, operation)
  if isInt(expect("number", a)) ~= isInt(expect("number", b)) then error("an int and a double do not mix", 0) end
  return operation(a, b)
end

local function add(a, b)
  if type(a) == "string" then return a .. expect("string", b) end
  if type(a) ~= "table" then return calculate(a, b, function(x, y) return x + y end) end
  local joined = {}
  for _, value in ipairs(asList(a)) do table.insert(joined, value) end
  for _, value in ipairs(asList(b)) do table.insert(joined, value) end
  return joined
end

local function truncate(number)
  if number < 0 then return number + -number % 1 end
  return number - number % 1
end

local function divide(a, b)
  if b == 0 then error("division by zero", 0) end
  return truncate(a / b)
end

local function remainder(a, b) return a - b * divide(a, b) end

local function toDouble(value) return expect("number", tonumber(value)) end

local function toInt(value)
  if type(value) ~= "string" then return truncate(expect("number", value)) end
  return toDouble(string.match(value, "^[+-]?%d+$") or "")
end

local function toText(value)
  if value == nil or type(value) == "table" then error("expected text, a number or a bool", 0) end
  return tostring(value)
end

local function show(value)
  if value == nil then return "" end
  if type(value) ~= "table" then return tostring(value) end
  local parts = {}
  for index, item in ipairs(items(value)) do
    parts[index] = isList(value) and show(item) or item .. ": " .. show(value[item])
  end
  return table.concat(parts, ", ")
end

local function firstOf(...)
  for _, value in ipairs(listOf(...)) do
    if value ~= "" then return value end
  end
  return ""
end

local function join(values, separator)
  for _, value in ipairs(asList(values)) do expect("string", value) end
  return table.concat(values, separator or "")
end
`;
