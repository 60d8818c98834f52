# Gated on the Hub: accept its licence, and log in with `hf auth login`.
defaults: [vllm, _self_]
name: meta-llama/Llama-3.1-8B-Instruct
engine:
  max_model_len: 4096
