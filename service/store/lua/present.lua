-- For the scripts that say until when someone is at a table. presence.py describes the set.
local GRACE_MS = 10000

local function mark_present(key, member, ends_at)
  -- In whole seconds, so that quick requests write nothing. A full store may refuse it.
  local changed = redis.pcall('ZADD', key, 'CH', math.ceil(ends_at / 1000) * 1000, member)
  if changed == 1 then
    redis.call('ZREMRANGEBYRANK', key, 0, -257) -- wrong tokens are marked too
    redis.call('PEXPIRE', key, 120000)
  end
end

