defaults: [api, _self_]
name: gemini-3.8-flash
base_url: https://generativelanguage.googleapis.com/v1beta/openai/
price: {input: 0.75, output: 3.75}
readout: sample        # logprobs are refused
reply_tokens: 2048     # thinking counts toward the limit
reasoning_tokens: 3072
sampling: null
body:
  top_p: 1
