description: Poisson's equation on an annulus
domain:
  x: [-1, 1]
  y: [-1, 1]
shape: ball
region: hypot(x, y) > 0.3
equation: u_xx + u_yy = -2*pi^2 * sin(pi*x) * sin(pi*y)
boundary: u = sin(pi*x) * sin(pi*y)
exact: sin(pi*x) * sin(pi*y)
tolerance: 1e-9
