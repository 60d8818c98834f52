defaults: [_openai, _self_]
name: gpt-6-luna
price: {input: 0.10, output: 0.50}
top_logprobs: 5        # more is refused
score_tokens: 16       # 1 is refused
body:
  reasoning_effort: none  # logprobs and temperature are refused otherwise
