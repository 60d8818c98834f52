name: round_number
