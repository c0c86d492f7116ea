-- Takes work that is due within a horizon from a queue, and hides it from others for a lease.
-- Returns each member with the milliseconds until it is due.
local queue, horizon, lease, limit = KEYS[1], ARGV[1], ARGV[2], ARGV[3]

local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local found = redis.call('ZRANGEBYSCORE', queue, '-inf', now + horizon, 'WITHSCORES', 'LIMIT', 0, limit)
for i = 1, #found, 2 do
  local due = tonumber(found[i + 1])
  -- A full store must still hand out work, since expiry is what frees it, and it takes any write
  -- after a removal. Nothing is really removed: in a moving slot an emptied key cannot come back.
  redis.call('ZREM', queue, '')
  redis.call('ZADD', queue, math.max(due, now) + lease, found[i])
  found[i + 1] = due - now
end
return {now, found}
