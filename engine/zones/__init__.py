"""Games that declare their zones, and get their view, tracker, scene and bot from that."""
