import { writeSync } from "node:fs";
import { isatty } from "node:tty";
import { describeRefusal, type Refusal } from "../base/refusal";
import { errorCode } from "../workspace/system-error";

/** 0: done. 1: no match, or refused. 2: wrong call or failure. */
export type ExitCode = 0 | 1 | 2;

const STDOUT = 1;
const STDERR = 2;
const CLEAR_LINE = "\r\x1b[K";

let progressShown = false;

/** Prints a result. On a terminal, control characters from users' files are shown instead of obeyed. */
export function print(text: string): void {
  write(STDOUT, `${isatty(STDOUT) ? printable(text) : text}\n`);
}

/** Prints text that carries colours of ours; the caller has made the users' part of it `printable`. */
export function printStyled(text: string): void {
  const plain = !isatty(STDOUT) || process.env.NO_COLOR || process.env.TERM === "dumb";
  write(STDOUT, `${plain ? Bun.stripANSI(text) : text}\n`);
}

export function printBytes(bytes: Uint8Array): void {
  write(STDOUT, bytes);
}

export function printJson(data: unknown): void {
  write(STDOUT, `${JSON.stringify(data)}\n`);
}

export function warn(text: string): void {
  write(STDERR, `${printable(text)}\n`);
}

/** Rewrites one line of progress, on a terminal only. Whatever is printed next takes its place. */
export function showProgress(text: string): void {
  if (!isatty(STDERR) || process.env.TERM === "dumb") return;
  write(STDERR, printable(text));
  progressShown = true;
}

/** Reports a call that could not be carried out. */
export function fail(refusal: Refusal): ExitCode {
  warn(`booster: ${describeRefusal(refusal)}`);
  return 2;
}

/** Replaces control characters, other than tabs and line ends, with visible ones. */
export function printable(text: string): string {
  return text.replace(/(?!\t|\r?\n)\p{Cc}/gu, (control) =>
    control < " " ? String.fromCharCode(0x2400 + control.charCodeAt(0)) : "\ufffd",
  );
}

/** Writes it all before returning, so that an exit loses nothing. A closed pipe ends the program quietly. */
function write(descriptor: number, text: string | Uint8Array): void {
  if (progressShown) {
    progressShown = false;
    write(STDERR, CLEAR_LINE);
  }
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      if (errorCode(error) === "EPIPE") process.exit(0);
      if (errorCode(error) !== "EAGAIN") throw error;
      Bun.sleepSync(1);
    }
  }
}
