defaults: [api, _self_]
name: claude-sonnet-4-6
base_url: https://api.anthropic.com/v1/
price: {input: 3.00, output: 15.00}
readout: sample        # logprobs are silently ignored
sampling: null
