import Delaunator from "delaunator";
import { extent, fractionOf } from "./axes.ts";

/** A triangle with a side this many times its corners' spacing spans a hole, or a bay of the boundary. */
const MAX_STRETCH = 4;
/** The radius in pixels of a point that lies in no triangle, such as one on a curve. */
const DOT_RADIUS = 2;
/** If the triangles cover less of the image than this, the points lie on curves, and all are drawn as dots. */
const MIN_COVER = 1 / 20;

/** Where points of a plane, on a grid or scattered, lie in an image. */
export interface Mesh {
  readonly width: number;
  readonly height: number;
  readonly domain: { readonly x: readonly [number, number]; readonly y: readonly [number, number] };
  /** The pixel of each point, row by row from the top. */
  readonly pixelOf: Int32Array;
  /** For each pixel, the three points that it interpolates, or −1 outside the domain, and their weights. */
  readonly corners: Int32Array;
  readonly weights: Float32Array;
}

/** Triangulates the points, at most one for each pixel, so that the cost hardly grows with their number. */
export function meshOf(x: Float64Array, y: Float64Array, width: number, height: number): Mesh {
  const domain = { x: extent(x), y: extent(y) };
  const pixelOf = new Int32Array(x.length);
  const corners = new Int32Array(3 * width * height).fill(-1);
  const mesh = { width, height, domain, pixelOf, corners, weights: new Float32Array(corners.length) };
  const [[left, right], [bottom, top]] = [domain.x, domain.y];
  const points: number[] = [];
  const xy: number[] = [];
  for (let i = 0; i < x.length; i++) {
    const across = pixelCoordinate(width, fractionOf(x[i], left, right));
    const down = pixelCoordinate(height, fractionOf(y[i], top, bottom));
    pixelOf[i] = Math.round(down) * width + Math.round(across);
    if (corners[3 * pixelOf[i]] >= 0) continue;
    assignPixel(mesh, pixelOf[i], i);
    points.push(i);
    xy.push(across, down);
  }

  const joined = new Uint8Array(points.length);
  for (const triangle of trianglesInside(xy)) {
    fillTriangle(mesh, triangle, xy, points);
    for (const corner of triangle) joined[corner] = 1;
  }
  const sparse = corners.filter((corner) => corner >= 0).length < MIN_COVER * corners.length;
  points.forEach((point, i) => {
    if (sparse || !joined[i]) fillDot(mesh, point);
  });
  return mesh;
}

/** A point in an outermost pixel moves to its centre, so that the triangles reach the image's edge. */
function pixelCoordinate(pixels: number, fraction: number): number {
  const at = fraction * (pixels - 1);
  return at < 0.5 ? 0 : at >= pixels - 1.5 ? pixels - 1 : at;
}

function assignPixel({ corners, weights }: Mesh, pixel: number, point: number): void {
  corners[3 * pixel] = corners[3 * pixel + 1] = corners[3 * pixel + 2] = point;
  weights[3 * pixel] = 1;
}

/** @param xy x and y of each point in turn. */
function* trianglesInside(xy: readonly number[]): Generator<[number, number, number]> {
  const { triangles, halfedges } = new Delaunator(xy);
  const next = (edge: number) => (edge % 3 === 2 ? edge - 2 : edge + 1);
  const lengths = new Float64Array(triangles.length);
  // A point's spacing is its third shortest side: on a stretched grid, the first two show only the fine direction.
  const shortest = new Float64Array((3 * xy.length) / 2).fill(Infinity);
  function recordSide(point: number, length: number): void {
    for (let k = 3 * point, rest = length; k < 3 * point + 3; k++) {
      const kept = Math.min(shortest[k], rest);
      rest = Math.max(shortest[k], rest);
      shortest[k] = kept;
    }
  }
  for (let edge = 0; edge < triangles.length; edge++) {
    const [a, b] = [triangles[edge], triangles[next(edge)]];
    lengths[edge] = Math.sqrt((xy[2 * a] - xy[2 * b]) ** 2 + (xy[2 * a + 1] - xy[2 * b + 1]) ** 2);
    recordSide(a, lengths[edge]);
    if (halfedges[edge] < 0) recordSide(b, lengths[edge]);
  }
  const spacing = (point: number) => shortest[3 * point + (shortest[3 * point + 2] < Infinity ? 2 : 0)];
  for (let edge = 0; edge < triangles.length; edge += 3) {
    const [a, b, c] = [triangles[edge], triangles[edge + 1], triangles[edge + 2]];
    const longest = Math.max(lengths[edge], lengths[edge + 1], lengths[edge + 2]);
    if (longest <= MAX_STRETCH * Math.max(spacing(a), spacing(b), spacing(c))) yield [a, b, c];
  }
}

/** Gives the pixels inside their barycentric weights. */
function fillTriangle(mesh: Mesh, [a, b, c]: number[], xy: readonly number[], points: readonly number[]): void {
  const [ax, bx, cx] = [xy[2 * a], xy[2 * b], xy[2 * c]];
  const [ay, by, cy] = [xy[2 * a + 1], xy[2 * b + 1], xy[2 * c + 1]];
  const corners = [points[a], points[b], points[c]];
  const area = (bx - ax) * (cy - ay) - (cx - ax) * (by - ay);
  for (let y = Math.ceil(Math.min(ay, by, cy)); y <= Math.max(ay, by, cy); y++) {
    for (let x = Math.ceil(Math.min(ax, bx, cx)); x <= Math.max(ax, bx, cx); x++) {
      const atB = ((x - ax) * (cy - ay) - (cx - ax) * (y - ay)) / area;
      const atC = ((bx - ax) * (y - ay) - (x - ax) * (by - ay)) / area;
      if (!(Math.min(atB, atC, 1 - atB - atC) >= -1e-9)) continue;
      mesh.corners.set(corners, 3 * (y * mesh.width + x));
      mesh.weights.set([1 - atB - atC, atB, atC], 3 * (y * mesh.width + x));
    }
  }
}

function fillDot(mesh: Mesh, point: number): void {
  const { width, height, pixelOf, corners } = mesh;
  const [across, down] = [pixelOf[point] % width, Math.floor(pixelOf[point] / width)];
  for (let y = Math.max(down - DOT_RADIUS, 0); y <= Math.min(down + DOT_RADIUS, height - 1); y++) {
    for (let x = Math.max(across - DOT_RADIUS, 0); x <= Math.min(across + DOT_RADIUS, width - 1); x++) {
      if (corners[3 * (y * width + x)] < 0) assignPixel(mesh, y * width + x, point);
    }
  }
}

/** A value for each pixel from one for each point; NaN outside the domain. */
export function interpolate({ corners, weights }: Mesh, values: Float64Array): Float64Array {
  const pixels = new Float64Array(corners.length / 3);
  for (let k = 0; k < corners.length; k++) {
    pixels[Math.floor(k / 3)] += corners[k] < 0 ? Number.NaN : weights[k] * values[corners[k]];
  }
  return pixels;
}

/** The same, but a pixel shows the largest of its points, so that a narrow spike of error is never lost. */
export function interpolatePeaks(mesh: Mesh, values: Float64Array): Float64Array {
  const pixels = interpolate(mesh, values);
  mesh.pixelOf.forEach((pixel, i) => {
    if (Math.abs(values[i]) > Math.abs(pixels[pixel])) pixels[pixel] = values[i];
  });
  return pixels;
}
