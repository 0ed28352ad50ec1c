// `Uint8Array.toBase64` is too new for the browsers that schools have.

export function toBase64(bytes: Uint8Array): string {
  const CHUNK = 0x2000;
  let letters = "";
  for (let at = 0; at < bytes.length; at += CHUNK) {
    letters += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  }
  return btoa(letters);
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  // Where the browser has it, it is ten times as fast, which the launcher waits for.
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}
