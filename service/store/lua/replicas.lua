-- How many replicas to wait for, or nil if INFO is refused.
-- INFO forgets a replica as soon as its link breaks. So KEYS[1] remembers their number for all
-- workers, and gives one up after each ARGV[1] milliseconds in which too few acknowledge.
local info = redis.pcall('INFO', 'replication')
local history = type(info) == 'string' and info:match('master_replid:(%x+)')
if not history then
  return false
end

-- A backup, or a replica in its first sync, has acknowledged no offset. One that is in step
-- acknowledges once a second.
local _, live = info:gsub('state=online,offset=[1-9]%d*,lag=[01]%D', '')

local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local last = redis.call('HMGET', KEYS[1], 'count', 'silence', 'at', 'history')
local count, silence = tonumber(last[1]) or 0, 0
-- A promoted replica inherits none to wait for, but a primary that has restarted does.
if live >= count or last[4] == info:match('master_replid2:(%x+)') then
  count = live
else
  -- Workers ask every second. In a longer gap it was this server that was down or hung, and the
  -- replica may just have taken its place.
  silence = last[2] + math.min(now - last[3], 1000)
  if silence >= tonumber(ARGV[1]) then
    count, silence = count - 1, 0
  end
end

-- Deleting comes first so that a full store takes the write too.
redis.call('DEL', KEYS[1])
if count > 0 then
  redis.call('HSET', KEYS[1], 'count', count, 'silence', silence, 'at', now, 'history', history)
end
return count
