defaults: [api, _self_]
name: mistral-large-4
base_url: https://api.mistral.ai/v1
price: {input: 0.70, output: 2.10}
readout: sample        # logprobs are refused
sampling: null         # and so is any unknown field
body:
  top_p: 1
