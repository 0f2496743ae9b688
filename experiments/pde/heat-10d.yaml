description: The heat equation in 10 dimensions
domain:
  x1..x10: [-1, 1]
  t: [0, 1]
constants:
  wave: cos(sum(x) / sqrt(10))
equation: u_t = laplacian(u)
initial: u = wave
boundary: u = wave * exp(-t)
exact: wave * exp(-t)
tolerance: 1e-3
