import * as z from "zod/mini";

export interface Tensor {
  shape: number[];
  values: ArrayLike<number>;
}

const ENTRY = z.object({ dtype: z.string(), shape: z.array(z.int()), data_offsets: z.tuple([z.int(), z.int()]) });

const READERS: Record<string, (buffer: ArrayBuffer) => ArrayLike<number>> = {
  F64: (buffer) => new Float64Array(buffer),
  F32: (buffer) => new Float32Array(buffer),
  F16: (buffer) => new Float16Array(buffer),
  I64: (buffer) => Array.from(new BigInt64Array(buffer), Number),
  I32: (buffer) => new Int32Array(buffer),
  I8: (buffer) => new Int8Array(buffer),
};

/** Opens a `.safetensors` file, and returns a function that reads a tensor by name. Both throw on a malformed file. */
export function openTensors(file: Buffer): (name: string) => Tensor | undefined {
  const dataStart = 8 + Number(file.readBigUInt64LE(0));
  const entries = z.record(z.string(), z.unknown()).parse(JSON.parse(file.toString("utf8", 8, dataStart)));
  return (name) => {
    if (!(name in entries)) return undefined;
    const { dtype, shape, data_offsets } = ENTRY.parse(entries[name]);
    const bytes = new Uint8Array(file.subarray(dataStart + data_offsets[0], dataStart + data_offsets[1]));
    const values = READERS[dtype]?.(bytes.buffer);
    if (!values) throw new Error(`${name} is of the unsupported type ${dtype}`);
    if (values.length !== shape.reduce((size, side) => size * side, 1)) throw new Error(`${name} is cut short`);
    return { shape, values };
  };
}
