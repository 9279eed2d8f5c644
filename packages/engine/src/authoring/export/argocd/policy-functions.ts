/** The conditions, the rules and their guards in Lua. `seen` holds what has been read, as a `Judgement` does. */
export const POLICY_FUNCTIONS = `
local function related()
  -- Argo CD has no other objects. As under kready check --local, a rule that comes to them is skipped.
  seen.related = true
  return {}
end

local function freshness(holder, generation)
  local observed, wanted = tonumber(get(holder, "observedGeneration") or ""), tonumber(generation or "")
  if seen.anyGeneration or not observed or not wanted then return nil end
  return observed < wanted and "stale" or "current"
end

local function isStale(entry, generation)
  local found = freshness(entry, generation)
  if found then seen[found] = true end
  return found == "stale"
end

local function noted(item)
  for _, entry in ipairs(isList(get(status, "conditions")) and status.conditions or {}) do
    if entry == item then isStale(entry, metadata.generation) end
  end
  return item
end

local function textOf(value) return type(value) == "string" and value or "" end

local function condition(wanted, holder)
  local listed, newest = get(holder or obj, "status", "conditions") or get(holder or obj, "conditions"), nil
  for _, entry in ipairs(type(listed) == "table" and listed or {}) do
    if get(entry, "type") == wanted then
      local time = textOf(entry.lastTransitionTime)
      if time == "" or time >= textOf(get(newest, "lastTransitionTime")) then newest = entry end
    end
  end
  local found = {}
  for key, value in pairs(newest or {}) do found[key] = value end
  found.type, found.present = expect("string", wanted), newest ~= nil
  found.reason, found.message = textOf(found.reason), textOf(found.message)
  found.stale = isStale(newest, get(get(holder, "metadata") or metadata, "generation"))
  local words = {[true] = "True", ["true"] = "True", [false] = "False", ["false"] = "False", [""] = "Unknown"}
  found.status = found.status ~= nil and words[found.status] or words[textOf(found.status)] or found.status
  if found.stale and not seen.readsStale then found.status = "Unknown"
  elseif found.present then seen.message = found.message end
  return found
end

local function isTrue(wanted, holder) return condition(wanted, holder).status == "True" end

local function isFalse(wanted, holder) return condition(wanted, holder).status == "False" end

local function since(wanted, holder)
  local ok, time = pcall(timestamp, condition(wanted, holder).lastTransitionTime)
  return ok and math.max(0, os.time() - time) or 0
end

local function runRules(rules)
  for _, rule in ipairs(rules) do
    seen.related, seen.current, seen.message = false, false, ""
    local ok, result = pcall(rule.when)
    if not ok and not seen.related then
      local subject = 'Rule "' .. rule.name .. '" '
      if type(result) ~= "table" then return "Unknown", subject .. "could not run: " .. tostring(result) end
      return "Progressing", subject .. "reads " .. tostring(result.absent) .. ", which is absent"
    elseif result == true and not seen.related then
      if rule.status == "Healthy" and seen.stale and not seen.current then
        return "Progressing", "A condition is for an earlier generation"
      end
      local default = seen.message ~= "" and seen.message or rule.title
      local written, message = pcall(rule.message or function() return "" end)
      return rule.status, written and message ~= "" and message or default, rule.final
    end
  end
  return "Progressing", "No rule is true yet"
end

local function judge(staleness, rules)
  seen.anyGeneration, seen.readsStale = staleness == "ignore", staleness == "ready"
  local health, message, final = runRules(rules)
  if freshness(status, metadata.generation) == "stale" and (staleness == "check" or health == "Healthy") then
    health, final = "Progressing", false
    message = "The status is for generation " .. status.observedGeneration .. ", but the spec is at " .. metadata.generation
  end
  if textOf(metadata.deletionTimestamp) ~= "" and not final then health, message = "Progressing", "Being deleted" end
  return {status = health, message = message}
end
`;
