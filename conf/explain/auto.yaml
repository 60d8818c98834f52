# As top, but none when sampling or reasoning, where each coalition costs written text.
mode: auto
