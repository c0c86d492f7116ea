-- A write that leaves nothing behind. Deleting comes first so that a full store takes it too.
redis.call('DEL', KEYS[1])
redis.call('SET', KEYS[1], '', 'PX', 1)
