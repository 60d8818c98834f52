name: decoy
