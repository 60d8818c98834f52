# The grid of `dvc repro`. Names are those of the files in conf/model, conf/bias and conf/variant.
grid:
  models: [smollm2-135m, smollm2-360m]
  biases: [anchoring, bandwagon, decoy, framing, priming, representativeness, round_number, sunk_cost]
  variants: [default]

# Passed to every cell, as on the command line.
settings: suite=standard explain=none
