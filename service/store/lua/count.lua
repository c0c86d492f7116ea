-- Adds to a counter that lasts a minute. Returns its value, and the milliseconds that it has left.
local key, amount = KEYS[1], ARGV[1]

local count = redis.pcall('INCRBY', key, amount)
if type(count) ~= 'number' then
  return {0, 0} -- a full store cannot count, and must still answer reads
end
if count <= 0 then
  redis.call('DEL', key)
elseif redis.call('PTTL', key) < 0 then
  redis.call('PEXPIRE', key, 60000)
end
return {count, redis.call('PTTL', key)}
