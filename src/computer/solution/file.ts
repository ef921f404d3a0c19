import { createHash } from 'node:crypto';
import { closeSync, fstatSync, fsyncSync, openSync, readSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { endianness } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { count } from '../../engine/bits.js';
import { ruleSetOf } from '../../engine/ruleSet.js';
import type { Rules } from '../../engine/variant.js';
import { nameOf, type Stage } from './stage.js';

// A file is a plane in blocks, then an index of where each lies, then a checksum of the index.
// Each block is a gzip member, which has a checksum of its own. One of only zeros takes no room.

/** Raise it when a stage would have other bytes: older files then fail their checksum. */
const FORMAT = 1;
const CHECKSUM_BYTES = 32;
export const BLOCK_WORDS = 2048;
const BLOCK_BYTES = BLOCK_WORDS * Int32Array.BYTES_PER_ELEMENT;
const ZEROS = new Int32Array(BLOCK_WORDS);
/** The order of a block's words in the file. Those with as many pieces are alike, and together pack a sixth smaller. */
const ORDER = Int32Array.from(ZEROS.keys()).sort((a, b) => count(a) - count(b) || a - b);
const PLACES = Int32Array.from(ZEROS.keys()).sort((a, b) => ORDER[a] - ORDER[b]);
const sorted = new Int32Array(BLOCK_WORDS);

/** Which file, and what it must hold. */
export interface FileSpec {
  readonly path: string;
  readonly label: string;
  readonly blocks: number;
}

/** The file is missing or damaged. */
export class Unreadable extends Error {
  override readonly name = 'Unreadable';
}

export function folderOf(rules: Rules, directory: string): string {
  return join(directory, 'tables', `${ruleSetOf(rules)}-solution`);
}

export function pathOf(rules: Rules, directory: string, stage: Stage): string {
  return join(folderOf(rules, directory), `${nameOf(stage)}.bin`);
}

export function specOf(rules: Rules, directory: string, stage: Stage, words: number): FileSpec {
  return {
    path: pathOf(rules, directory, stage),
    label: `${FORMAT} ${endianness()} ${ruleSetOf(rules)} ${rules.pieces} ${nameOf(stage)}`,
    blocks: blocksIn(words),
  };
}

export function blocksIn(words: number): number {
  return Math.ceil(words / BLOCK_WORDS);
}

export function packBlock(plane: Int32Array, block: number): Uint8Array {
  const start = block * BLOCK_WORDS;
  let any = 0;
  for (let word = 0; word < BLOCK_WORDS; word++) {
    sorted[PLACES[word]] = plane[start + word];
    any |= plane[start + word];
  }
  return any === 0 ? new Uint8Array(0) : gzipSync(sorted, { level: 5, chunkSize: BLOCK_BYTES });
}

/** A word of a block that `StageReader` gave. */
export function wordOf(words: Int32Array, word: number): number {
  return words[PLACES[word % BLOCK_WORDS]];
}

export function spreadBlock(words: Int32Array, plane: Int32Array, block: number): void {
  const start = block * BLOCK_WORDS;
  for (let word = 0; word < BLOCK_WORDS; word++) plane[start + word] = words[PLACES[word]];
}

export class StageReader {
  private readonly descriptor: number;
  /** For each block, its offset and its length. */
  private readonly index: Uint32Array;

  constructor(private readonly spec: FileSpec) {
    this.descriptor = this.attempt(() => openSync(spec.path, 'r'));
    this.index = new Uint32Array(2 * spec.blocks);
    try {
      this.attempt(() => this.readIndex());
    } catch (error) {
      this.close();
      throw error;
    }
  }

  read(block: number): Int32Array {
    const [offset, length] = this.index.subarray(2 * block);
    if (length === 0) return ZEROS;
    return this.attempt(() => {
      const options = { chunkSize: BLOCK_BYTES + 64, maxOutputLength: BLOCK_BYTES };
      const bytes = gunzipSync(this.bytesAt(offset, length), options);
      if (bytes.length !== BLOCK_BYTES) throw new Error('a block is cut short');
      return new Int32Array(bytes.buffer, bytes.byteOffset, BLOCK_WORDS);
    });
  }

  close(): void {
    closeSync(this.descriptor);
  }

  private readIndex(): void {
    const index = bytesOf(this.index);
    const start = fstatSync(this.descriptor).size - index.length - CHECKSUM_BYTES;
    this.bytesAt(start, index.length).copy(index);
    const checksum = this.bytesAt(start + index.length, CHECKSUM_BYTES);
    if (!checksumOf(this.spec, this.index).equals(checksum)) throw new Error('its checksum is wrong');
  }

  private bytesAt(offset: number, length: number): Buffer {
    const bytes = Buffer.allocUnsafe(length);
    if (offset < 0 || readSync(this.descriptor, bytes, 0, length, offset) < length) throw new Error('it is cut short');
    return bytes;
  }

  private attempt<Value>(action: () => Value): Value {
    try {
      return action();
    } catch (cause) {
      throw new Unreadable(`${this.spec.path} cannot be read: ${(cause as Error).message}.`, { cause });
    }
  }
}

/** Writes under another name, so that a file is either whole or missing. Blocks may come in any order. */
export class StageWriter {
  private readonly draft: string;
  private readonly descriptor: number;
  private readonly index: Uint32Array;
  private size = 0;

  constructor(private readonly spec: FileSpec) {
    this.draft = `${spec.path}.draft`;
    this.descriptor = openSync(this.draft, 'w');
    this.index = new Uint32Array(2 * spec.blocks);
  }

  /** Adds packed blocks that follow each other, in the file as in `bytes`. */
  add(first: number, lengths: readonly number[], bytes: Uint8Array): void {
    writeFileSync(this.descriptor, bytes);
    for (const [at, length] of lengths.entries()) {
      this.index.set([this.size, length], 2 * (first + at));
      this.size += length;
    }
  }

  finish(): void {
    writeFileSync(this.descriptor, Buffer.concat([bytesOf(this.index), checksumOf(this.spec, this.index)]));
    fsyncSync(this.descriptor);
    renameSync(this.draft, this.spec.path);
  }

  close(): void {
    closeSync(this.descriptor);
    rmSync(this.draft, { force: true });
  }
}

function checksumOf({ label }: FileSpec, index: Uint32Array): Buffer {
  return createHash('sha256').update(label).update(index).digest();
}

function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Buffer {
  return Buffer.from(buffer, byteOffset, byteLength);
}
