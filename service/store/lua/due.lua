-- KEYS are a shard's set of busy outboxes and then some outboxes, whose platforms are ARGV.
-- Returns in how many milliseconds each has a webhook due, or false, and corrects the set.
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)

local waits = {}
for i, platform in ipairs(ARGV) do
  local due = redis.call('ZRANGE', KEYS[i + 1], 0, 0, 'WITHSCORES')[2]
  redis.pcall(due and 'SADD' or 'SREM', KEYS[1], platform) -- a full store must still answer
  waits[i] = due and due - now or false
end
return waits
