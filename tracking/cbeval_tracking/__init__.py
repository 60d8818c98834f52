"""MLflow logging, the Hub registry and the leaderboard. All of it reads run folders."""
