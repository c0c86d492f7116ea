-- Makes all writes and returns 1 if every condition holds. Otherwise it writes nothing.
-- ARGV is the number of conditions, the conditions, and the writes. Each follows its length.
local position = 2

local function next_command()
  local first = position + 1
  position = first + ARGV[position]
  return unpack(ARGV, first, position - 1)
end

local function holds(expected, ...)
  return tostring(redis.call(...) or '') == expected
end

for _ = 1, ARGV[1] do
  if not holds(next_command()) then
    return 0
  end
end
-- A full store refuses a script's first write or none, so this cannot stop halfway.
while ARGV[position] do
  redis.call(next_command())
end
return 1
