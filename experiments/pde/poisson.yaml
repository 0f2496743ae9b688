description: Poisson's equation on a square
domain:
  x: [-1, 1]
  y: [-1, 1]
equation: u_xx + u_yy = -2*pi^2 * sin(pi*x) * sin(pi*y)
boundary: u = 0
exact: sin(pi*x) * sin(pi*y)
tolerance: 1e-9
