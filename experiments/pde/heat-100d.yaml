description: The heat equation in 100 dimensions
domain:
  x1..x100: [-1, 1]
  t: [0, 1]
constants:
  wave: cos(sum(x) / sqrt(100))
equation: u_t = laplacian(u)
initial: u = wave
boundary: u = wave * exp(-t)
exact: wave * exp(-t)
tolerance: 1e-3
