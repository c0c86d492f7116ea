-- Makes all of a change's writes, or none. Returns 1 if they are made, and 0 on a conflict.
local heads, absent, own_entry, writes = unpack(cmsgpack.unpack(ARGV[1]))

local function as_expected()
  for key, head in pairs(heads) do
    if (redis.call('HGET', key, 'head') or '') ~= head then
      return false
    end
  end
  return #absent == 0 or redis.call('EXISTS', unpack(absent)) == 0
end

if not as_expected() then
  -- When a reply is lost the same commit comes again, and finds its own entry in the log.
  local log_key, index, entry = unpack(own_entry)
  return (log_key and redis.call('LINDEX', log_key, index) == entry) and 1 or 0
end

-- A full store refuses a script's first write or none, so this cannot stop halfway.
for _, write in ipairs(writes) do
  redis.call(unpack(write))
end
return 1
