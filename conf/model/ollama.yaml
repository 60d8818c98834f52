# Give model.name, as `ollama list` shows it.
defaults: [api, _self_]
base_url: http://localhost:11434/v1
concurrency: 4
