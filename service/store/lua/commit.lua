-- Stores changes to tables of one shard and returns 1, or stores nothing and returns false. If a
-- table has changed since it was read, it returns the log's next entry instead: a commit whose
-- reply was lost comes again, and recognizes that entry as its own.
local HEADER, WORDS_OF_A_TABLE = 4, 10
local tables, conditions, most_requests, caller = unpack(ARGV, 1, HEADER)
local timers, rates = unpack(KEYS, 2 * tables + 1, 2 * tables + 2)

-- A table's two keys, and its words.
local function change(n)
  local last = HEADER + n * WORDS_OF_A_TABLE
  return KEYS[2 * n - 1], KEYS[2 * n], unpack(ARGV, last - WORDS_OF_A_TABLE + 1, last)
end

-- The other words are further conditions and then further writes, each after its length.
local at = HEADER + tables * WORDS_OF_A_TABLE + 1
local function further()
  local first = at + 1
  at = first + ARGV[at]
  return unpack(ARGV, first, at - 1)
end

local function holds(expected, ...)
  return (redis.call(...) or '') == expected
end

for n = 1, tables do
  local hash, log, old_head, old_version, receipt_field = change(n)
  local head, receipt = unpack(redis.call('HMGET', hash, 'head', receipt_field))
  if (head or '') ~= old_head then
    return redis.call('LINDEX', log, old_version)
  end
  -- A move that was made with no read must pass what the read would have checked.
  if most_requests ~= '' and (receipt or count_request(rates, caller) > tonumber(most_requests)) then
    return false
  end
end
for _ = 1, conditions do
  if not holds(further()) then
    return false
  end
end

-- A full store refuses a script's first write or none, so this cannot stop halfway.
for n = 1, tables do
  local hash, log, _, _, receipt_field, receipt, id, head, state, entry, expires_at, wake_at = change(n)
  redis.call('RPUSH', log, entry)
  if receipt == '' then
    redis.call('HSET', hash, 'head', head, 'expires_at', expires_at, 'state', state)
  else
    redis.call('HSET', hash, 'head', head, 'expires_at', expires_at, 'state', state, receipt_field, receipt)
  end
  redis.call('ZADD', timers, wake_at, id)
  redis.call('PUBLISH', 'ct:bell:' .. id, head)
end
while ARGV[at] do
  redis.call(further())
end
return 1
