import { CONTINUING, extendHash, HEADER_BYTES, type Header, OPENING, ROW_PREFIX_BYTES, slotOf } from "./format";
import { type Kernels, loadKernels } from "./kernels";

/** A text as the model sees it: rows of the table, and how much each counts. */
export interface Bag {
  rows: number[];
  weights: number[];
}

/** Rows are read in pages of this many, when first needed: reading the whole table would double a one-shot search. */
const PAGE_ROWS = 16;
const SCAN_BYTES = 1 << 17;

/** A static embedding model: a text's vector is the normalised sum of its pieces' rows, kept as int8. */
export class Model {
  readonly name: string;
  readonly dimensions: number;
  private readonly kernels: Kernels;
  private readonly memory: Int8Array;
  private readonly floats: Float32Array;
  private readonly loadedPages: Uint8Array;
  private readonly hashes: Int32Array;
  private readonly rowBytes: number;
  /** Places in the kernels' memory, after the running sum at 0. */
  private readonly at: { query: number; scan: number; rows: number };

  static async open(packed: Blob): Promise<Model> {
    const header: Header = await packed.slice(0, HEADER_BYTES).json();
    const rowsStart = HEADER_BYTES + header.slotCount * 8;
    const vocabulary = new Int32Array(await packed.slice(HEADER_BYTES, rowsStart).arrayBuffer());
    return new Model(header, vocabulary, (start, end) =>
      packed.slice(rowsStart + start, rowsStart + end).arrayBuffer(),
    );
  }

  private constructor(
    header: Header,
    private readonly vocabulary: Int32Array,
    private readonly readRows: (start: number, end: number) => Promise<ArrayBuffer>,
  ) {
    this.name = header.name;
    this.dimensions = header.dimensions;
    this.rowBytes = ROW_PREFIX_BYTES + header.dimensions;
    this.at = { query: 4 * header.dimensions, scan: 5 * header.dimensions, rows: 5 * header.dimensions + SCAN_BYTES };
    this.kernels = loadKernels(this.at.rows + header.rowCount * this.rowBytes);
    this.memory = new Int8Array(this.kernels.memory.buffer);
    this.floats = new Float32Array(this.kernels.memory.buffer);
    this.loadedPages = new Uint8Array(Math.ceil(header.rowCount / PAGE_ROWS));
    this.hashes = new Int32Array(header.longestPiece);
  }

  /** Cuts a lower-case word into the longest pieces that the model knows. One that cannot be cut adds nothing. */
  piecesOf(codes: ArrayLike<number>, start: number, end: number): number[] {
    const rows: number[] = [];
    for (let from = start, length = 0; from < end; from += length) {
      let hash = from === start ? OPENING : CONTINUING;
      for (length = 0; length < this.hashes.length && from + length < end; length++) {
        hash = extendHash(hash, codes[from + length] ?? 0);
        this.hashes[length] = hash;
      }
      let row = 0;
      for (; length > 0; length--) {
        row = this.vocabulary[slotOf(this.vocabulary, this.hashes[length - 1] ?? 0) + 1] ?? 0;
        if (row !== 0) break;
      }
      if (row === 0) return [];
      rows.push(row - 1);
    }
    return rows;
  }

  /** For a thread that will need most rows, one read is cheaper than many. */
  loadAll(): Promise<void> {
    return this.load(0, this.loadedPages.length);
  }

  async embed(bags: readonly Bag[]): Promise<Int8Array[]> {
    const missing = new Set<number>();
    for (const bag of bags) {
      for (const row of bag.rows)
        if (!this.loadedPages[Math.floor(row / PAGE_ROWS)]) missing.add(Math.floor(row / PAGE_ROWS));
    }
    if (missing.size > 0) await Promise.all([...missing].map((page) => this.load(page)));
    return bags.map((bag) => this.sum(bag));
  }

  /** The cosine of `query` with each of the vectors that stand one after another in `vectors`. */
  cosines(query: Int8Array, vectors: Int8Array): Float32Array {
    const { dimensions, at } = this;
    const { dot } = this.kernels;
    const cosines = new Float32Array(vectors.length / dimensions);
    const perScan = Math.floor(SCAN_BYTES / dimensions);
    this.memory.set(query, at.query);
    const querySquare = dot(at.query, at.query, dimensions);
    for (let number = 0; number < cosines.length; number++) {
      if (number % perScan === 0)
        this.memory.set(vectors.subarray(number * dimensions, (number + perScan) * dimensions), at.scan);
      const place = at.scan + (number % perScan) * dimensions;
      cosines[number] =
        dot(at.query, place, dimensions) / (Math.sqrt(querySquare * dot(place, place, dimensions)) || 1);
    }
    return cosines;
  }

  private async load(page: number, count = 1): Promise<void> {
    const pageBytes = PAGE_ROWS * this.rowBytes;
    const rows = await this.readRows(page * pageBytes, (page + count) * pageBytes);
    this.memory.set(new Int8Array(rows), this.at.rows + page * pageBytes);
    this.loadedPages.fill(1, page, page + count);
  }

  private sum({ rows, weights }: Bag): Int8Array {
    const { dimensions, floats } = this;
    floats.fill(0, 0, dimensions);
    for (let number = 0; number < rows.length; number++) {
      const place = this.at.rows + (rows[number] ?? 0) * this.rowBytes;
      this.kernels.accumulate(
        0,
        place + ROW_PREFIX_BYTES,
        dimensions,
        (weights[number] ?? 0) * (floats[place / 4] ?? 0),
      );
    }
    let largest = Number.MIN_VALUE;
    for (let column = 0; column < dimensions; column++) largest = Math.max(largest, Math.abs(floats[column] ?? 0));
    const vector = new Int8Array(dimensions);
    for (let column = 0; column < dimensions; column++)
      vector[column] = Math.round(((floats[column] ?? 0) / largest) * 127);
    return vector;
  }
}
