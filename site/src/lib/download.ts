/** Hands text or a picture to the user as a file. */
export function download(name: string, content: string | Blob, type = "text/plain"): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
