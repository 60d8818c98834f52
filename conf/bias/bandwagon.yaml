name: bandwagon
