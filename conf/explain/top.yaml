mode: top
