-- Takes or renews one of a token's places among a table's streams. Returns 0 if none is free.
local table_key, streams_key = KEYS[1], KEYS[2]
local token, stream, limit, lease = ARGV[1], ARGV[1] .. ARGV[2], tonumber(ARGV[3]), ARGV[4]

if redis.call('EXISTS', table_key) == 0 then
  return 1
end
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
redis.call('ZREMRANGEBYSCORE', streams_key, '-inf', now)

if not redis.call('ZSCORE', streams_key, stream) then
  local taken = 0
  for _, other in ipairs(redis.call('ZRANGE', streams_key, 0, -1)) do
    if other:sub(1, #token) == token then
      taken = taken + 1
    end
  end
  if taken >= limit then
    return 0
  end
end
redis.call('ZADD', streams_key, now + lease, stream)
redis.call('PEXPIRE', streams_key, lease)
return 1
