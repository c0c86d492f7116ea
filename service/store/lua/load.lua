-- All that a request needs to know about a table, with the store's time, in one round trip.
local table_key, log_key, rates_key = KEYS[1], KEYS[2], KEYS[3]
local receipt, caller, first, last = ARGV[1], ARGV[2], ARGV[3], ARGV[4]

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

local entries = first and redis.call('LRANGE', log_key, first, last) or {}
return {redis.call('TIME'), fields, version, entries, requests, window_left}
