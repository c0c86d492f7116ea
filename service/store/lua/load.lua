-- All that a request needs to know about a table, with the store's time, in one round trip.
-- A `caller` is marked as present, and its request is counted if limits are on.
local hash, log, rates, presence = unpack(KEYS)
local receipt_field, caller, is_counted, first, last = unpack(ARGV)

local head, expires_at, state, receipt =
  unpack(redis.call('HMGET', hash, 'head', 'expires_at', 'state', receipt_field))
local version = redis.call('LLEN', log)
if not head and version == 0 then
  return false
end
local entries = first and redis.call('LRANGE', log, first, last) or {}
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)

local requests, minute_left = is_counted == '1' and redis.pcall('HINCRBY', rates, caller, 1), 0
if type(requests) ~= 'number' then
  requests = 0 -- a full store refuses to count, and must still answer reads
else
  minute_left = redis.call('PTTL', rates)
  if minute_left < 0 then
    minute_left = 60000
    redis.call('PEXPIRE', rates, minute_left)
  end
end
if caller ~= '' then
  mark_present(presence, caller, now + GRACE_MS)
end
return {now, head or '', tonumber(expires_at) or 0, state or '', version, entries, receipt, requests, minute_left}
