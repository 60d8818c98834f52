name: ???
label: null            # the name in tables and plots; null is `name`
readout: logprobs      # or sample, for models that only give text
samples: 10            # replies per prompt when sampling
reply_tokens: 32       # the longest sampled answer
reasoning_tokens: 160  # the longest reasoning or explanation
price:                 # USD per million tokens
  input: null
  output: null
