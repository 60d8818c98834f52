"""Ways to reach a model. Each is imported only when used, since the engines are heavy."""
