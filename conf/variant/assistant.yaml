defaults: [default, _self_]
name: assistant
system: You are a helpful assistant. Keep to the answer format that the user asks for.
