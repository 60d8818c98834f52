name: representativeness
