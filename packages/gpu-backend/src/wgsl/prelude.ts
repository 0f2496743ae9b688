// What every kernel starts with. Shapes and places come as uniforms, so a kernel is compiled once for all of them.

/** The storage buffers that WebGPU promises a kernel. */
export const SLOTS = 8;
/** The 32-bit words of one launch's uniforms, with room for 63 arguments. */
export const WORDS = 256;

const eachSlot = (line: (slot: number) => string) => Array.from({ length: SLOTS }, (_, slot) => line(slot)).join("\n");
const label = (slot: number) => (slot === 0 ? "default" : `case ${slot}u`);

/** A view is (first entry, row step, column step, slot). */
export const PRELUDE = /* wgsl */ `
${eachSlot((slot) => `@group(0) @binding(${slot}) var<storage, read_write> slab${slot}: array<f32>;`)}
struct Launch { sizes: vec4u, args: array<vec4u, ${WORDS / 4 - 1}> }
@group(0) @binding(${SLOTS}) var<uniform> launch: Launch;

fn number(arg: u32) -> f32 { return bitcast<f32>(launch.args[arg].x); }

fn load(arg: u32, i: u32, j: u32) -> f32 {
  let view = launch.args[arg];
  let at = view.x + i * view.y + j * view.z;
  switch view.w { ${eachSlot((slot) => `${label(slot)}: { return slab${slot}[at]; }`)} }
}

fn store(arg: u32, i: u32, j: u32, value: f32) {
  let view = launch.args[arg];
  let at = view.x + i * view.y + j * view.z;
  switch view.w { ${eachSlot((slot) => `${label(slot)}: { slab${slot}[at] = value; }`)} }
}
`;
