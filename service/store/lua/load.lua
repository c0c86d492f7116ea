-- All that a request needs to know about a table, with the store's time, in one round trip.
local hash, log, rates = unpack(KEYS)
local receipt_field, caller, first, last = unpack(ARGV)

local fields = redis.call('HMGET', hash, 'head', 'expires_at', 'state', receipt_field)
local version = redis.call('LLEN', log)
if not fields[1] and version == 0 then
  return false
end
local entries = first and redis.call('LRANGE', log, first, last) or {}
return {redis.call('TIME'), fields, version, entries, count_request(rates, caller)}
