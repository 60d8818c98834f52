defaults: [gpt-6-luna, _self_]
name: gpt-6-sol
price: {input: 2.00, output: 10.00}
