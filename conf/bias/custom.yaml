name: custom
file: ???  # CSV, JSON Lines or YAML
