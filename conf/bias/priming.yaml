name: priming
