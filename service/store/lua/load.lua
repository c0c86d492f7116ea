-- All that a request needs to know about a table, with the store's time, in one round trip.
local table_key, log_key, rates_key = KEYS[1], KEYS[2], KEYS[3]
local receipt, first, last, caller = ARGV[1], ARGV[2], ARGV[3], ARGV[4]

local fields = redis.call('HMGET', table_key, 'head', 'expires_at', 'state', receipt)
local version = redis.call('LLEN', log_key)
if not fields[1] and version == 0 then
  return false
end

local requests, window_left = 0, 0
if caller ~= '' then
  -- A store that is full refuses to count, and must still answer reads.
  local counted = redis.pcall('HINCRBY', rates_key, caller, 1)
  if type(counted) == 'number' then
    requests, window_left = counted, redis.call('PTTL', rates_key)
    if window_left < 0 then
      window_left = 60000
      redis.call('PEXPIRE', rates_key, window_left)
    end
  end
end

local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local numbers = string.format('%d %d %d %d %d', now, version, tonumber(fields[2]) or 0,
  requests, window_left)
local entries = first == '' and {} or redis.call('LRANGE', log_key, first, last)
-- One string, because each element of a reply costs the client a parse. JSON never holds a NUL.
return table.concat({numbers, fields[1] or '', fields[3] or '', fields[4] or '', unpack(entries)}, '\0')
