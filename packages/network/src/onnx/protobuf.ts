// The few messages of onnx.proto that an export needs. The numbers are that file's field tags.
import { PbfWriter } from "pbf";

export const FLOAT = 1;
export const INT64 = 7;
export const DOUBLE = 11;

/** Those of ONNX 1.12, which ONNX Runtime reads from its release 1.12. */
const IR_VERSION = 8;
const OPSET = 17;
const INTEGER_ATTRIBUTE = 2;

export interface OnnxNode {
  readonly type: string;
  readonly inputs: readonly string[];
  readonly output: string;
  readonly attributes: Readonly<Record<string, number>>;
}

export interface OnnxConstant {
  readonly name: string;
  readonly shape: readonly number[];
  readonly data: Float64Array | BigInt64Array;
}

/** A float64 tensor of any number of points × `width`. */
export interface OnnxPort {
  readonly name: string;
  readonly width: number;
}

export interface OnnxModel {
  readonly nodes: readonly OnnxNode[];
  readonly constants: readonly OnnxConstant[];
  readonly input: OnnxPort;
  readonly output: OnnxPort;
  readonly metadata: Readonly<Record<string, string>>;
}

export function serialise({ nodes, constants, input, output, metadata }: OnnxModel): Uint8Array {
  const out = new PbfWriter();
  const integer = (tag: number, value: number) => out.writeVarintField(tag, value);
  const text = (tag: number, value: string) => out.writeStringField(tag, value);
  const message = (tag: number, fields: () => void) => out.writeMessage(tag, fields, undefined);

  function nodeProto({ type, inputs, output, attributes }: OnnxNode): void {
    for (const name of inputs) text(1, name);
    text(2, output);
    text(4, type);
    for (const [name, value] of Object.entries(attributes)) {
      message(5, () => {
        text(1, name);
        integer(3, value);
        integer(20, INTEGER_ATTRIBUTE);
      });
    }
  }

  function tensorProto({ name, shape, data }: OnnxConstant): void {
    for (const size of shape) integer(1, size);
    integer(2, data instanceof Float64Array ? DOUBLE : INT64);
    text(8, name);
    out.writeBytesField(9, new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
  }

  function valueInfoProto({ name, width }: OnnxPort): void {
    const shape = () => {
      message(1, () => text(2, "points"));
      message(1, () => integer(1, width));
    };
    const tensorType = () => {
      integer(1, DOUBLE);
      message(2, shape);
    };
    text(1, name);
    message(2, () => message(1, tensorType));
  }

  integer(1, IR_VERSION);
  text(2, "swimlab");
  message(7, () => {
    for (const node of nodes) message(1, () => nodeProto(node));
    text(2, "model");
    for (const constant of constants) message(5, () => tensorProto(constant));
    message(11, () => valueInfoProto(input));
    message(12, () => valueInfoProto(output));
  });
  message(8, () => integer(2, OPSET));
  for (const [key, value] of Object.entries(metadata)) {
    message(14, () => {
      text(1, key);
      text(2, value);
    });
  }
  return out.finish();
}
