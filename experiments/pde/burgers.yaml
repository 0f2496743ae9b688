description: A sine wave that steepens into a viscous shock
domain:
  x: [-1, 1]
  t: [0, 1]
constants:
  nu: 0.01/pi
equation: u_t + u*u_x = nu*u_xx
initial: u = -sin(pi*x)
boundary: u = 0
reference: burgers(1)
tolerance: 1e-7
