description: A sine wave carried six times round a ring
domain:
  x: [0, 2*pi]
  t: [0, 1]
constants:
  c: 40
equation: u_t + c*u_x = 0
initial: u = sin(x)
boundary: periodic
exact: sin(x - c*t)
tolerance: 1e-9
