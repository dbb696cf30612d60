-- A scenario sets `each_tick` to run code inside the simulation.
return {}
