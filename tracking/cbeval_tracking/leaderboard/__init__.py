"""The leaderboard: runs as rows, ranked where comparable, in a folder or on the Hub."""
