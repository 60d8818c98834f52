name: framing
