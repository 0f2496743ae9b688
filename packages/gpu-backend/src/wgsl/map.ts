// Formulas as WGSL. Only the tree's operations and numbers reach the shader, never a name or any text.
import { type Expr, folder, type Operation } from "@swimlab/formula";

/** Lanes in a workgroup: a whole number of warps on any card. */
export const GROUP = 64;
/** WGSL has no literal for infinity. */
const MAX_FLOAT32 = 3.4e38;

/** The operations that WGSL does not have as a function of the same name. */
const OPERATIONS: Partial<Record<Operation, (args: string[]) => string>> = {
  add: ([a, b]) => `${a} + ${b}`,
  sub: ([a, b]) => `${a} - ${b}`,
  mul: ([a, b]) => `${a} * ${b}`,
  div: ([a, b]) => `${a} / ${b}`,
  neg: ([a]) => `-${a}`,
  less: ([a, b]) => `f32(${a} < ${b})`,
  // Some drivers compute it from exponentials, which overflow. In float32 it is ±1 well before ±15.
  tanh: ([a]) => `tanh(clamp(${a}, -15.0, 15.0))`,
  where: ([condition, a, b]) => `select(${b}, ${a}, ${condition} != 0.0)`,
};

/** Sizes: rows, columns. Arguments: the operands, and then the results. */
export function mapSource(
  operands: readonly { name: string; isNumber: boolean }[],
  results: readonly { formula: Expr; add: boolean }[],
): string {
  const lines: string[] = [];
  function expression(node: Expr, args: string[]): string {
    if (node.op === "const") return `f32(${Math.max(-MAX_FLOAT32, Math.min(MAX_FLOAT32, node.value)).toExponential()})`;
    if (node.op !== "var") return OPERATIONS[node.op]?.(args) ?? `${node.op}(${args})`;
    const k = operands.findIndex(({ name }) => name === node.name);
    return operands[k].isNumber ? `number(${k}u)` : `load(${k}u, i, j)`;
  }
  const emit = folder<string>(
    (node, args) => `v${lines.push(`let v${lines.length} = ${expression(node, args)};`) - 1}`,
  );
  const stores = results.map(({ formula, add }, r) => {
    const place = `${operands.length + r}u, i, j`;
    return `store(${place}, ${emit(formula)}${add ? ` + load(${place})` : ""});`;
  });
  return /* wgsl */ `
@compute @workgroup_size(${GROUP})
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
  let entry = id.y * groups.x * ${GROUP}u + id.x;
  let i = entry / launch.sizes.y;
  let j = entry % launch.sizes.y;
  if (i >= launch.sizes.x) { return; }
  ${[...lines, ...stores].join("\n  ")}
}`;
}

/** Sizes: sums, terms in each, whether to add. Arguments: sums × terms, and a column for the results. */
export const SUM = /* wgsl */ `
var<workgroup> parts: array<f32, ${GROUP}>;

@compute @workgroup_size(${GROUP})
fn main(@builtin(workgroup_id) group: vec3u, @builtin(num_workgroups) groups: vec3u, @builtin(local_invocation_index) lane: u32) {
  let i = group.y * groups.x + group.x;
  if (i >= launch.sizes.x) { return; }
  var part = 0.0;
  for (var k = lane; k < launch.sizes.y; k += ${GROUP}u) { part += load(0u, i, k); }
  parts[lane] = part;
  workgroupBarrier();
  if (lane > 0u) { return; }
  for (var k = 1u; k < ${GROUP}u; k++) { part += parts[k]; }
  if (launch.sizes.z == 1u) { part += load(1u, i, 0u); }
  store(1u, i, 0u, part);
}`;
