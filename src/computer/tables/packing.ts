/** One byte for each index of a layout. Most endings are drawn, so blocks of zeros are stored once. */
export interface Packed {
  /** Where each block starts in `bytes`, and last of all the length of `bytes`. */
  readonly starts: Int32Array;
  readonly bytes: Uint8Array;
}

const BLOCK_BITS = 6;
const BLOCK = 1 << BLOCK_BITS;

function blocksIn(size: number): number {
  return Math.ceil(size / BLOCK);
}

export function pack(plain: Uint8Array): Packed {
  const blocks = blocksIn(plain.length);
  const starts = new Int32Array(blocks + 1);
  let length = BLOCK;
  for (let index = 0; index < plain.length; index++) {
    if (plain[index] === 0 || starts[index >> BLOCK_BITS] !== 0) continue;
    starts[index >> BLOCK_BITS] = length;
    length += BLOCK;
  }
  starts[blocks] = length;
  const bytes = new Uint8Array(length);
  for (let block = 0; block < blocks; block++) {
    if (starts[block] !== 0) bytes.set(plain.subarray(block * BLOCK, (block + 1) * BLOCK), starts[block]);
  }
  return { starts, bytes };
}

export function byteAt({ starts, bytes }: Packed, index: number): number {
  return bytes[starts[index >> BLOCK_BITS] + (index & (BLOCK - 1))];
}

/** The stored form: these pieces, one after another. */
export function chunksOf(tables: readonly Packed[]): Uint8Array[] {
  return tables.flatMap(({ starts, bytes }) => [
    new Uint8Array(starts.buffer, starts.byteOffset, starts.byteLength),
    bytes,
  ]);
}

/** Views the stored form of tables of these sizes, without copying it. */
export function viewChunks({ buffer, byteOffset }: Uint8Array, sizes: readonly number[]): Packed[] {
  let offset = byteOffset;
  return sizes.map((size) => {
    const starts = new Int32Array(buffer, offset, blocksIn(size) + 1);
    const bytes = new Uint8Array(buffer, offset + starts.byteLength, starts[starts.length - 1]);
    offset += starts.byteLength + bytes.byteLength;
    return { starts, bytes };
  });
}
