-- Marks a member as present for `hold` milliseconds and the grace, in place of another.
local hash, presence = unpack(KEYS)
local member, hold, replaced = unpack(ARGV)

if redis.call('EXISTS', hash) == 1 then
  local time = redis.call('TIME')
  redis.call('ZREM', presence, replaced)
  mark_present(presence, member, time[1] * 1000 + time[2] / 1000 + hold + GRACE_MS)
end
