"""From raw results to answers. Reading comes after the cache, so mending it costs no call."""
