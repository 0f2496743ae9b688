import { labelRows, matrix, membersOf, takeRows } from "@swimlab/core-tensor";
import { Samples } from "@swimlab/plugin-api";

/** One row for each point, with the mean of its values. A point's twin would pass for proof that there is no noise. */
export function distinctPoints(data: Samples): Samples {
  if (!data.duplicates) return data;
  const { x, u } = data.read();
  const { labels, count } = labelRows(x);
  if (count === x.rows) return data;
  const sizes = new Int32Array(count);
  for (const label of labels) sizes[label]++;
  const means = matrix(count, u.cols);
  for (let i = 0; i < u.rows; i++) {
    for (let j = 0; j < u.cols; j++) means.data[labels[i] * u.cols + j] += u.data[i * u.cols + j] / sizes[labels[i]];
  }
  const members = membersOf({ labels, count });
  const factors = data.factors.map((factor) => ({ ...factor, labels: members.map((i) => factor.labels[i]) }));
  const structure = { found: factors, duplicates: false, factors, unchecked: [] };
  return new Samples({ x: takeRows(x, members), u: means, inputs: [], outputs: [], params: [], structure });
}
