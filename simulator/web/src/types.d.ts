export type Language = "en" | "vi";
export type Kind = "map" | "species";
export type ButtonName = "up" | "down" | "left" | "right" | "a" | "b" | "x" | "y";

/** A user's map, species or script. */
export interface TextFile {
  file: string;
  text: string;
}

/** What a dropped file has turned out to be. `name` is the one that the console shows. */
export interface Opened extends TextFile {
  kind: Kind | "script";
  name: string;
  warnings: string[];
}

/** One of a console's places that is taken, such as `map:1`. */
export interface Stored {
  place: string;
  kind: Kind;
  name: string;
  usable: boolean;
}

/**
 * Where a console's flash image is kept. An empty array is an erased image.
 * `read` gives the very same array until the image changes, and no array is ever changed.
 */
export interface Medium {
  read(): Uint8Array;
  write(image: Uint8Array): void;
}

/** An open serial port. Neither call waits more than a tenth of a second. */
export interface Line {
  send(bytes: Uint8Array): Promise<number>;
  receive(): Promise<Uint8Array>;
  now(): number;
}

/** The `name` of an error from a `Board`. */
export type BoardFailure =
  | "lost"
  | "notABoard"
  | "silent"
  | "olderFirmware"
  | "newerFirmware"
  | "interrupted"
  | "unconfirmed"
  | "invalid"
  | "full"
  | "flash";

/** What the reader says of a species file. `lines` has the file's line of each instruction. */
export interface Checked {
  name: string | null;
  lines: number[];
  problems: { severity: "info" | "warning" | "error"; line: number | null; message: string }[];
}

export interface Help {
  word: string;
  usage: string;
  meaning: string;
}

export interface Vocabulary {
  instructions: Help[];
  settings: Help[];
  keywords: string[];
  builtIn: { name: string; shownName: string }[];
}

/** The command line's WORLD flags. */
export interface WorldSpec {
  size: string | null;
  each: number;
  counts: [string, number][];
  only: string[];
  first: string | null;
  rounds: number;
  rules: "survival" | "darwin";
  body: string;
  builtins: boolean;
}

/** All that decides a game. A species has a `name` if a contest renamed it. */
export interface WorldSource {
  species: (TextFile & { name?: string })[];
  world: WorldSpec;
  seed: string;
}

/** A species in a world. `fates` goes with the headings of `fateHeadings`. */
export interface Population {
  name: string;
  shownName: string;
  colour: string;
  alive: number;
  fates: number[];
  lines: number[];
}

/** A creature. Its lines are those of its program, from 1. */
export interface Creature {
  species: string;
  place: number;
  id: number;
  age: number;
  hunger: number;
  egg: boolean;
  next_line: number | null;
  last_action: string | null;
  last_line: number | null;
}

export interface WorldStatus {
  round: number;
  verdict: string | null;
  isPlaying: boolean;
  speed: number;
  species: Population[];
  creature: Creature | null;
  history: [round: number, populations: number[]][];
}

export interface SpeciesFile {
  path: string;
  text: { Ok: string } | { Err: string };
}

export interface ContestSpec {
  world: WorldSpec;
  runs: number | null;
  seed: number;
  language: Language;
}

/** The part of `gridcade survival contest --json` that the page shows. */
export interface Standings {
  ranking: {
    species: string;
    file: string | null;
    rank: number;
    score: number;
    interval: [number, number];
    wins: number;
    draws: number;
    losses: number;
  }[];
  pairs: { a: string; b: string; a_wins: number; b_wins: number; draws: number }[];
  skipped: { file: string; error: string }[];
}

export type Order =
  | "pause"
  | "round"
  | "turn"
  | "faster"
  | "slower"
  | "restart"
  | "north"
  | "east"
  | "south"
  | "west"
  | "nowhere";
