-- Adds milliseconds to a debt that pays itself off as time passes, and returns what is owed.
-- The debt is the key's time to live.
local key, added, most = KEYS[1], tonumber(ARGV[1]), tonumber(ARGV[2])

local debt = math.min(math.max(redis.call('PTTL', key), 0) + added, most)
redis.pcall('SET', key, '', 'PX', debt) -- a full store cannot count, and must still answer reads
return debt
