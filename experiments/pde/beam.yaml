description: A forced Euler–Bernoulli beam on two supports
domain:
  x: [0, pi]
  t: [0, 1]
equation: u_tt + u_xxxx = (1 - 16*pi^2) * sin(x) * cos(4*pi*t)
initial: [u = sin(x), u_t = 0]
boundary: [u = 0, u_xx = 0]
exact: sin(x) * cos(4*pi*t)
tolerance: 1e-9
