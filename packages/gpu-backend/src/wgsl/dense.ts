// The kernels of dense linear algebra.

/** A workgroup of 16 × 16 makes this square of a product, 4 × 4 entries each, 16 deep at a time. */
export const TILE = 64;
/** The order up to which one workgroup takes a triangular matrix. */
export const LEAF = 32;

/** Sizes: rows, columns, depth, whether only the upper triangle is wanted. Arguments: out, a, b, alpha, beta. */
export const PRODUCT = /* wgsl */ `
var<workgroup> left: array<vec4f, 256>;
var<workgroup> right: array<vec4f, 256>;

@compute @workgroup_size(16, 16)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) lane: vec3u) {
  let size = launch.sizes;
  if (size.w == 1u && group.x < group.y) { return; }
  let corner = group.yx * ${TILE}u;
  var sums = mat4x4f();
  for (var start = 0u; start < size.z; start += 16u) {
    let k = start + lane.y;
    var a = vec4f();
    var b = vec4f();
    for (var n = 0u; n < 4u && k < size.z; n++) {
      let at = corner + 4u * lane.x + n;
      if (at.x < size.x) { a[n] = load(1u, at.x, k); }
      if (at.y < size.y) { b[n] = load(2u, k, at.y); }
    }
    left[16u * lane.y + lane.x] = a;
    right[16u * lane.y + lane.x] = b;
    workgroupBarrier();
    // Summed apart from the total, which rounds less.
    var part = mat4x4f();
    for (var n = 0u; n < 16u; n++) {
      let p = left[16u * n + lane.y];
      let q = right[16u * n + lane.x];
      part += mat4x4f(p.x * q, p.y * q, p.z * q, p.w * q);
    }
    sums += part;
    workgroupBarrier();
  }
  for (var m = 0u; m < 4u; m++) {
    for (var n = 0u; n < 4u; n++) {
      let at = corner + 4u * lane.yx + vec2u(m, n);
      if (at.x >= size.x || at.y >= size.y) { continue; }
      var value = number(3u) * sums[m][n];
      if (number(4u) != 0.0) { value += number(4u) * load(0u, at.x, at.y); }
      store(0u, at.x, at.y, value);
    }
  }
}`;

/** Solves T x = b for each row b. Sizes: systems, order, whether T is upper triangular. Arguments: T, the rows. */
export const SUBSTITUTE = /* wgsl */ `
@compute @workgroup_size(${TILE})
fn main(@builtin(global_invocation_id) id: vec3u) {
  let size = launch.sizes;
  if (id.x >= size.x) { return; }
  var x: array<f32, ${LEAF}>;
  for (var done = 0u; done < size.y; done++) {
    let i = select(done, size.y - 1u - done, size.z == 1u);
    var value = load(1u, id.x, i);
    for (var k = 0u; k < done; k++) { value -= load(0u, i, select(k, size.y - 1u - k, size.z == 1u)) * x[k]; }
    x[done] = value / load(0u, i, i);
    store(1u, id.x, i, x[done]);
  }
}`;

/** A lane for each column. Sizes: order. Arguments: the matrix, and an entry that becomes 1 if it is not definite. */
export const FACTOR = /* wgsl */ `
var<workgroup> r: array<array<f32, ${LEAF}>, ${LEAF}>;

@compute @workgroup_size(${LEAF})
fn main(@builtin(local_invocation_index) j: u32) {
  let order = launch.sizes.x;
  for (var i = 0u; i < order; i++) {
    let mine = j >= i && j < order;
    var value = 0.0;
    if (mine) {
      value = load(0u, i, j);
      for (var k = 0u; k < i; k++) { value -= r[k][i] * r[k][j]; }
    }
    if (j == i) {
      // By its bits, since a shader may assume that NaN does not occur.
      let bits = bitcast<u32>(value);
      if (bits == 0u || bits >= 0x7f800000u) { store(1u, 0u, 0u, 1.0); value = 1.0; }
      r[i][i] = sqrt(value);
    }
    workgroupBarrier();
    if (mine && j > i) { r[i][j] = value / r[i][i]; }
    if (mine) { store(0u, i, j, r[i][j]); }
    workgroupBarrier();
  }
}`;
