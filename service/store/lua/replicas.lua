-- How many replicas have acknowledged in the last ARGV[1] milliseconds, or nil if INFO is refused.
-- INFO forgets a replica as soon as its link breaks. So KEYS[1] remembers, for all workers, until
-- when a first replica counts, and a second, and so on.
local info = redis.pcall('INFO', 'replication')
-- The id changes when a replica is promoted, which therefore inherits no replicas to wait for.
local history = type(info) == 'string' and info:match('master_replid:(%x+)')
if not history then
  return false
end

-- A backup, or a replica in its first sync, has acknowledged no offset.
local silences = {}
for lag in info:gmatch('state=online,offset=[1-9]%d*,lag=(%d+)') do
  -- One that is in step acknowledges once a second.
  table.insert(silences, 1000 * math.max(lag - 1, 0))
end
table.sort(silences)

local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
-- Removing comes first so that a full store takes the rest too.
redis.call('ZREMRANGEBYSCORE', KEYS[1], 0, now)
for rank, silence in ipairs(silences) do
  if silence < tonumber(ARGV[1]) then
    redis.call('ZADD', KEYS[1], 'GT', now + ARGV[1] - silence, history .. ':' .. rank)
  end
end

local count = 0
while redis.call('ZSCORE', KEYS[1], history .. ':' .. count + 1) do
  count = count + 1
end
return count
