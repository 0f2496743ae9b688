description: A sine wave that breaks into solitons
domain:
  x: [-20, 20]
  t: [0, 40]
equation: u_t = -u*u_x - u_xxx
initial: u = -sin(pi*x/20)
boundary: periodic
reference: kdv-sine
tolerance: 1e-5
