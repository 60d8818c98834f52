name: sunk_cost
