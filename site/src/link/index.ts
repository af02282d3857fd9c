/** The one owner of the address. Views keep their state here, so that the address always holds it. */

import { signal } from "@preact/signals";
import { type Link, type Params, readLink, writeFragment } from "./fragment";

export type { Params };

/** A step is an entry in the history. Typing is not, until it ends. */
export type Change = "step" | "typing";

/** Browsers ignore or refuse a page that rewrites its address about 200 times in ten seconds. */
const BURST = 90;
const PAUSE_MS = 110;

const link = signal(readAddress());
let beforeTyping: string | undefined;
let allowance = BURST;
let lastWrite = 0;
let waiting: { timer: number; push: boolean } | undefined;

addEventListener("popstate", follow);
addEventListener("hashchange", follow);
addEventListener("pagehide", flushLink);
// Following a link leaves this entry behind, so it must be up to date first.
addEventListener("click", (event) => (event.target as Element).closest?.("a[href]") && flushLink(), true);

/** A component that calls this is drawn again when the link changes. */
export function linkParams(): Params {
  return wholeLink().params;
}

/** The link with what is doubtful or wrong about it. For the shell. */
export function wholeLink(): Link {
  return link.value;
}

/** Changes some options and keeps the rest. `undefined` removes one. */
export function setLink(changes: Params, how: Change = "step"): void {
  const { params, doubt } = link.value;
  if (Object.entries(changes).every(([name, value]) => params[name] === value)) return;
  if (how === "step") endTyping();
  else beforeTyping ??= location.href;
  link.value = { params: { ...params, ...changes }, doubt: "deal" in changes ? undefined : doubt };
  if (how === "step") write(true);
  // After the redraw, which asks the engine, so that it is at work while the browser deals with the address.
  else queueMicrotask(() => write(false));
}

/** Turns all that was typed since the last step into one step, so that Back undoes it. */
export function endTyping(): void {
  const before = beforeTyping;
  beforeTyping = undefined;
  if (before === undefined || before === currentUrl()) return;
  if (mayWrite() && tryWrite(before, false)) write(true);
}

/** Spells out what the link already meant, such as a default, with no entry in the history. */
export function amendLink(changes: Params): void {
  link.value = { params: { ...link.value.params, ...changes } };
  write(false);
}

/** Settles which reading of a doubtful deal holds, unless the link has moved on. */
export function settleDoubt(doubt: Link["doubt"], deal: string | undefined): void {
  if (link.value.doubt === doubt) amendLink(deal === undefined ? {} : { deal });
}

/** A link to these options alone. Without `view` it opens the calculator. */
export function hrefOf(params: Params): string {
  return `#${writeFragment(params)}`;
}

/** The whole address of what is shown. */
export function currentUrl(): string {
  const fragment = writeFragment(link.value.params);
  return location.href.replace(/[?#].*/s, "") + (fragment && `#${fragment}`);
}

/** Writes the address now, if a burst of changes has held it back. */
export function flushLink(): void {
  if (!waiting) return;
  const { push } = waiting;
  stopWaiting();
  tryWrite(currentUrl(), push);
}

function readAddress(): Link {
  const read = readLink(location.hash.slice(1), location.search.slice(1));
  // Left in the query, a deal would come back in every view that has none of its own.
  if (/[?&]deal\b/.test(location.search) && !read.error) {
    const fragment = [location.search.slice(1), location.hash.slice(1)].filter(Boolean).join("&");
    tryWrite(`${location.pathname}#${fragment}`, false);
  }
  return read;
}

function follow(event: Event): void {
  // A hashchange comes some time after its popstate, and must not undo what was done in between.
  if (event instanceof HashChangeEvent && (waiting || event.newURL !== location.href)) return;
  const read = readAddress();
  stopWaiting();
  beforeTyping = undefined;
  if (JSON.stringify(read) !== JSON.stringify(link.value)) link.value = read;
}

function write(asStep: boolean): void {
  const push = asStep || waiting?.push === true;
  if (mayWrite() && tryWrite(currentUrl(), push)) stopWaiting();
  else waiting = { push, timer: waiting?.timer ?? setTimeout(retry, PAUSE_MS) };
}

function retry(): void {
  const push = waiting?.push === true;
  stopWaiting();
  write(push);
}

function stopWaiting(): void {
  clearTimeout(waiting?.timer);
  waiting = undefined;
}

function mayWrite(): boolean {
  const now = performance.now();
  allowance = Math.min(BURST, allowance + (now - lastWrite) / PAUSE_MS);
  lastWrite = now;
  if (allowance < 1) return false;
  allowance -= 1;
  return true;
}

function tryWrite(url: string, push: boolean): boolean {
  try {
    history[push ? "pushState" : "replaceState"](null, "", url);
    return true;
  } catch {
    return false;
  }
}
