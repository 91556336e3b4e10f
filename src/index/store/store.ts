import type { SQLQueryBindings } from "bun:sqlite";
import type { CodeSymbol } from "../../syntax/symbol";
import type { Listing } from "../../workspace/files/listing";
import type { Connection } from "./database";
import { unpackOutline } from "./packed-outline";
import type { Content, FileRecord, Segment } from "./records";
import { IndexFault, seal, unseal, unsealNumbers } from "./seal";
import type { NewSegment } from "./segment-builder";

/** What one transaction does. The contents of dropped segments go too, but for those that the new segment takes over. */
export interface RecordChange {
  files?: readonly FileRecord[];
  removedPaths?: readonly string[];
  segment?: NewSegment;
  droppedSegments?: readonly Segment[];
}

const MAX_CACHED_SYMBOLS = 50_000;

/** The index's tables, the small ones mirrored in memory. Each commit, by any process, raises the generation. */
export class Store {
  generation = -1;
  readonly files = new Map<string, FileRecord>();
  readonly contents = new Map<string, Content>();
  readonly segments = new Map<number, Segment>();
  private readonly vectorCache = new WeakMap<Segment, Int8Array>();
  private readonly outlineCache = new Map<string, CodeSymbol[]>();
  private trigramCache?: Map<string, Uint8Array>;
  private cachedSymbols = 0;

  constructor(readonly connection: Connection) {}

  /** Takes in what other processes have committed. Returns whether there was anything. */
  reload(): boolean {
    if (this.storedGeneration() === this.generation) return false;
    this.connection.database.transaction(() => {
      const known = new Map(this.segments);
      for (const mirror of [this.files, this.contents, this.segments]) mirror.clear();
      for (const file of this.rows<FileRecord>("SELECT * FROM files")) this.files.set(file.path, file);
      for (const content of this.rows<Content>("SELECT * FROM contents")) this.contents.set(content.key, content);
      for (const { id } of this.rows<{ id: number }>("SELECT id FROM segments")) {
        this.segments.set(id, known.get(id) ?? this.readSegment(id));
      }
      this.generation = this.storedGeneration();
    })();
    return true;
  }

  /** The caller holds the lock, and has reloaded since taking it. */
  commit({ files = [], removedPaths = [], segment, droppedSegments = [] }: RecordChange): void {
    const next = this.generation + 1;
    // Should the transaction fail, the mirror is wrong, and this makes the next reload repair it.
    this.generation = -1;
    this.connection.database
      .transaction(() => {
        if (segment) this.insertSegment(segment);
        for (const dropped of droppedSegments) this.deleteSegment(dropped);
        for (const path of removedPaths) {
          this.run("DELETE FROM files WHERE path = ?", path);
          this.files.delete(path);
        }
        for (const file of files) {
          this.run(
            "INSERT OR REPLACE INTO files VALUES (?, ?, ?, ?)",
            file.path,
            file.stamp,
            file.content,
            file.skipped,
          );
          this.files.set(file.path, file);
        }
        this.run("UPDATE meta SET value = ? WHERE name = 'generation'", next);
        if (droppedSegments.length > 0) this.connection.database.run("PRAGMA incremental_vacuum");
      })
      .immediate();
    this.generation = next;
  }

  block(id: number): Uint8Array {
    return unseal(this.value("SELECT data FROM blocks WHERE id = ?", id));
  }

  /** The vectors of a segment's contents, one after another. */
  vectors(segment: Segment): Int8Array {
    let vectors = this.vectorCache.get(segment);
    if (!vectors) {
      const { buffer, byteOffset, length } = unseal(
        this.value("SELECT data FROM vectors WHERE segment = ?", segment.id),
      );
      vectors = new Int8Array(buffer, byteOffset, length);
      this.vectorCache.set(segment, vectors);
    }
    return vectors;
  }

  outline({ key, documentCount }: Content): CodeSymbol[] {
    let symbols = this.outlineCache.get(key);
    if (!symbols) {
      symbols = unpackOutline(this.value("SELECT data FROM outlines WHERE key = ?", key));
      this.cachedSymbols += documentCount;
      if (this.cachedSymbols > MAX_CACHED_SYMBOLS) {
        this.outlineCache.clear();
        this.cachedSymbols = documentCount;
      }
      this.outlineCache.set(key, symbols);
    }
    return symbols;
  }

  /** A grep wants nearly all of them, so the first call loads them together. */
  trigrams({ key }: Content): Uint8Array {
    this.trigramCache ??= new Map(
      this.rows<{ key: string; data: unknown }>("SELECT * FROM trigrams").map(({ key, data }) => [key, unseal(data)]),
    );
    return this.trigramCache.getOrInsertComputed(key, () =>
      unseal(this.value("SELECT data FROM trigrams WHERE key = ?", key)),
    );
  }

  listings(): Map<string, Listing> {
    const stored = this.value("SELECT data FROM listings");
    return new Map(stored === undefined ? [] : JSON.parse(new TextDecoder().decode(unseal(stored))));
  }

  saveListings(listings: ReadonlyMap<string, Listing>): void {
    this.run(
      "INSERT OR REPLACE INTO listings (rowid, data) VALUES (1, ?)",
      seal(Buffer.from(JSON.stringify([...listings]))),
    );
  }

  private storedGeneration(): number {
    const generation = this.value("SELECT value FROM meta WHERE name = 'generation'");
    if (typeof generation !== "number" || generation < 0) throw new IndexFault("the generation is missing");
    return generation;
  }

  private readSegment(id: number): Segment {
    const [row] = this.rows<Segment>("SELECT * FROM segments WHERE id = ?", id);
    if (!row) throw new IndexFault("a segment is missing");
    return { ...row, documents: unsealNumbers(row.documents), lastTerms: unsealNumbers(row.lastTerms) };
  }

  private insertSegment({ contents, documents, vectors, postingCount, blocks, lastTerms }: NewSegment): void {
    const [firstBlock = 0] = blocks.map((block) => this.run("INSERT INTO blocks (data) VALUES (?)", block));
    const id = this.run(
      "INSERT INTO segments VALUES (NULL, ?, ?, ?, ?, ?)",
      contents.length,
      postingCount,
      firstBlock,
      seal(lastTerms),
      seal(documents),
    );
    this.run("INSERT INTO vectors VALUES (?, ?)", id, seal(vectors));
    this.segments.set(id, { id, contentCount: contents.length, postingCount, firstBlock, lastTerms, documents });
    for (const { outline, trigrams, ...fields } of contents) {
      const content = { ...fields, segment: id };
      const { key, place, firstDocument, documentCount, symbolCount, wordTotal, origin, failure } = content;
      const values = [key, id, place, firstDocument, documentCount, symbolCount, wordTotal, origin, failure];
      this.run("INSERT OR REPLACE INTO contents VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", ...values);
      if (outline) this.run("INSERT OR REPLACE INTO outlines VALUES (?, ?)", key, outline);
      if (trigrams) this.run("INSERT OR REPLACE INTO trigrams VALUES (?, ?)", key, seal(trigrams));
      this.contents.set(key, content);
    }
  }

  private deleteSegment({ id, firstBlock, lastTerms }: Segment): void {
    this.run("DELETE FROM blocks WHERE id >= ? AND id < ?", firstBlock, firstBlock + lastTerms.length);
    this.run("DELETE FROM segments WHERE id = ?", id);
    this.run("DELETE FROM vectors WHERE segment = ?", id);
    this.segments.delete(id);
    for (const { key, segment } of this.contents.values()) {
      if (segment !== id) continue;
      this.run("DELETE FROM contents WHERE key = ?", key);
      this.run("DELETE FROM outlines WHERE key = ?", key);
      this.run("DELETE FROM trigrams WHERE key = ?", key);
      this.trigramCache?.delete(key);
      this.contents.delete(key);
    }
  }

  private rows<Row>(sql: string, ...values: SQLQueryBindings[]): Row[] {
    return this.connection.database.query<Row, SQLQueryBindings[]>(sql).all(...values);
  }

  private value(sql: string, ...values: SQLQueryBindings[]): unknown {
    return this.connection.database.query(sql).values(...values)[0]?.[0];
  }

  /** Returns the id of the row that it inserted. */
  private run(sql: string, ...values: SQLQueryBindings[]): number {
    return Number(this.connection.database.query(sql).run(...values).lastInsertRowid);
  }
}
