// build/main.js fills these in.

/** The bundled text of contest/worker.ts. */
declare const WORKER_SOURCE: string;

/** The files in the project's folder of species. */
declare const EXAMPLES: import("gridcade").TextFile[];

interface Uint8ArrayConstructor {
  /** From Chrome 140, Firefox 133 and Safari 18.2. */
  fromBase64?: (text: string) => Uint8Array<ArrayBuffer>;
}
