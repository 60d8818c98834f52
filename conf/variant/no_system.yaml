defaults: [default, _self_]
name: no_system
system: ""
