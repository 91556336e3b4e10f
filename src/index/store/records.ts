import type { SkipReason } from "../../workspace/files/listing";
import type { Stamp } from "../../workspace/files/stamp";
import type { Origin } from "../extract/origin";

/** A path, and either what it held when it had this stamp or why that was not indexed. */
export interface FileRecord {
  path: string;
  stamp: Stamp;
  content: string | null;
  skipped: SkipReason | null;
}

/** One text in one language. It outlives its files for a while, so that a move or a branch switch parses nothing. */
export interface Content {
  key: string;
  segment: number;
  /** Its place among the segment's contents, and so among its vectors. */
  place: number;
  firstDocument: number;
  documentCount: number;
  symbolCount: number;
  wordTotal: number;
  origin: Origin;
  failure: string | null;
}

/** An inverted index of some contents. It never changes; it is only merged into another. */
export interface Segment {
  id: number;
  contentCount: number;
  postingCount: number;
  /** How many words each document has. */
  documents: Uint32Array;
  /** Its blocks have consecutive ids from this one, and end with these terms. */
  firstBlock: number;
  lastTerms: Uint32Array;
}

export const SCHEMA = `
  CREATE TABLE meta (name TEXT PRIMARY KEY, value) WITHOUT ROWID;
  CREATE TABLE files (path TEXT PRIMARY KEY, stamp REAL NOT NULL, content TEXT, skipped TEXT) WITHOUT ROWID;
  CREATE TABLE contents (
    key TEXT PRIMARY KEY, segment INTEGER NOT NULL, place INTEGER NOT NULL,
    firstDocument INTEGER NOT NULL, documentCount INTEGER NOT NULL,
    symbolCount INTEGER NOT NULL, wordTotal INTEGER NOT NULL, origin TEXT NOT NULL, failure TEXT
  ) WITHOUT ROWID;
  CREATE TABLE outlines (key TEXT PRIMARY KEY, data BLOB NOT NULL);
  CREATE TABLE trigrams (key TEXT PRIMARY KEY, data BLOB NOT NULL);
  CREATE TABLE segments (
    id INTEGER PRIMARY KEY AUTOINCREMENT, contentCount INTEGER NOT NULL, postingCount INTEGER NOT NULL,
    firstBlock INTEGER NOT NULL, lastTerms BLOB NOT NULL, documents BLOB NOT NULL
  );
  CREATE TABLE vectors (segment INTEGER PRIMARY KEY, data BLOB NOT NULL);
  CREATE TABLE blocks (id INTEGER PRIMARY KEY AUTOINCREMENT, data BLOB NOT NULL);
  CREATE TABLE listings (data BLOB NOT NULL);
  INSERT INTO meta VALUES ('generation', 0);
`;
