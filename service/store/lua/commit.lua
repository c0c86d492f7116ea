-- Makes all of a change's writes if its conditions hold, and then returns 1. Otherwise it makes
-- none, and returns the log's entry at `place`: a commit whose reply was lost comes again, and
-- recognizes that entry as its own.
local log_key, place, conditions = ARGV[1], ARGV[2], ARGV[3]

-- The other arguments are conditions and then writes, each after the count of its words.
local at = 4
local function next_words()
  local first = at + 1
  at = first + ARGV[at]
  return unpack(ARGV, first, at - 1)
end

local function holds(expected, ...)
  return (redis.call(...) or '') == expected
end

for _ = 1, conditions do
  if not holds(next_words()) then
    return log_key ~= '' and redis.call('LINDEX', log_key, place)
  end
end
-- A full store refuses a script's first write or none, so this cannot stop halfway.
while ARGV[at] do
  redis.call(next_words())
end
return 1
