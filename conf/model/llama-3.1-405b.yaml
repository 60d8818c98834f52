# Gated on the Hub, and needs eight 80 GB GPUs.
defaults: [vllm, _self_]
name: meta-llama/Llama-3.1-405B-Instruct-FP8
engine:
  tensor_parallel_size: 8
  max_model_len: 4096
