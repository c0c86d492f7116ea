-- Goes before the scripts that count a request against a token.
-- Returns the token's requests in this minute, and the milliseconds that the minute has left.
local function count_request(rates_key, caller)
  -- A store that is full refuses to count, and must still answer reads.
  local requests = caller ~= '' and redis.pcall('HINCRBY', rates_key, caller, 1)
  if type(requests) ~= 'number' then
    return 0, 0
  end
  local minute_left = redis.call('PTTL', rates_key)
  if minute_left < 0 then
    minute_left = 60000
    redis.call('PEXPIRE', rates_key, minute_left)
  end
  return requests, minute_left
end
