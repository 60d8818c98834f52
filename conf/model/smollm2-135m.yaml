defaults: [local, _self_]
name: HuggingFaceTB/SmolLM2-135M-Instruct
