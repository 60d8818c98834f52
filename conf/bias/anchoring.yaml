name: anchoring
