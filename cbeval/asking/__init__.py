"""From prompts to answers, through the cache, the cost cap and a backend."""
