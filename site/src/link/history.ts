/** The browser's history, written no faster than browsers allow, and what is remembered about each entry. */

/** WebKit allows 100 writes in ten seconds, and may drop further ones with no error. Others allow more. */
const WINDOW_MS = 10_000;
const MOST_WRITES = 95;
/** Past this many, typing is written only now and then, which leaves the rest for steps. */
const MANY_WRITES = 60;
const PAUSE_MS = 400;
/** Typing waits this long, since Chromium's work on a new address would hold up the answer to the key. */
const LATE_MS = 80;
/** Older WebKit counts over 30 seconds. A write that has failed for longer than that never will succeed. */
const GIVE_UP_MS = 35_000;
const CLOCKS_DIFFER_MS = 1000;
const MOST_ENTRIES = 200;
const STORED = "runout.tab";

interface Entry {
  scroll?: number;
  /** The address that the entry should have had when it was left, and when that was. */
  left?: { url: string; at: number };
}

interface Write {
  key: string;
  url: string;
  push: boolean;
  failedAt?: number;
}

/** It lasts as long as the tab, so that a reload keeps it. */
const memory: { entries: Record<string, Entry>; views: Record<string, string>; last?: string } = recall();
/** The entry that is shown, and the one that the browser is at. They differ while writes wait. */
let shownKey = "";
let writtenKey = "";
let shownUrl = "";
let waiting: Write[] = [];
let writtenAt: number[] = [];
let timer: number | undefined;

history.scrollRestoration = "manual";

/** The fragment that each view last had. */
export const lastFragments = memory.views;

/** Takes up the entry that the browser is at: its address, and where it was scrolled to if it has been seen before. */
export function arrive(): { url: string; scroll: number | undefined } {
  const known = typeof history.state?.key === "string";
  const first = shownKey === "";
  shownKey = writtenKey = known ? history.state.key : (first && reloadedKey()) || newKey();
  const { scroll, left } = memory.entries[shownKey] ?? {};
  // A copy of the tab has what was kept at some earlier time.
  shownUrl = left && left.at >= (history.state?.at ?? 0) ? left.url : location.href;
  if (shownUrl !== location.href || !known) record(shownUrl, false);
  return { url: shownUrl, scroll };
}

/** Where a write and a reload cross, Chromium opens the older address with no state. The entry is the one just left. */
function reloadedKey(): string | undefined {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const { last = "" } = memory;
  const justLeft = (memory.entries[last]?.left?.at ?? 0) > performance.timeOrigin - CLOCKS_DIFFER_MS;
  return navigation?.type === "reload" && justLeft ? last : undefined;
}

/** The browser has left the entry. What could not be written there is kept for the return. */
export function depart(scroll: number): void {
  leave(scroll);
  waiting = [];
}

function leave(scroll: number): void {
  remember(writtenKey, { scroll, left: { url: shownUrl, at: Date.now() } });
}

/** Gives the entry this address, or with `push` makes a new entry for it. If it is `late`, the write waits a moment. */
export function record(url: string, push: boolean, late = false): void {
  shownUrl = url;
  if (push) {
    remember(shownKey, { scroll: scrollY });
    shownKey = newKey();
  }
  const last = waiting.at(-1);
  if (last?.key === shownKey) last.url = url;
  else waiting.push({ key: shownKey, url, push });
  // After the redraw that is due, which asks the engine, so that it is at work while the browser deals with the address.
  if (!late) queueMicrotask(() => queueMicrotask(() => writeWaiting(false)));
  else if (!last) timer = setTimeout(() => writeWaiting(false), LATE_MS);
}

/** Writes what waits, in order, as far as the browser's limit allows. Unless `urgent`, typing may wait a moment more. */
export function writeWaiting(urgent: boolean): void {
  clearTimeout(timer);
  for (let [write] = waiting; write; [write] = waiting) {
    const now = performance.now();
    writtenAt = writtenAt.filter((time) => now - time < WINDOW_MS);
    const canWait = !urgent && !write.push && waiting.length === 1;
    const rests = canWait && writtenAt.length >= MANY_WRITES && now - (writtenAt.at(-1) ?? 0) < PAUSE_MS;
    if (rests || writtenAt.length >= MOST_WRITES) break;
    if (tryWrite(write)) writtenAt.push(now);
    else {
      write.failedAt ??= now;
      if (now - write.failedAt < GIVE_UP_MS) break;
    }
    waiting.shift();
  }
  if (waiting.length > 0) timer = setTimeout(() => writeWaiting(false), PAUSE_MS);
}

/** For when the page is about to go, or may never be shown again. */
export function keep(scroll: number): void {
  writeWaiting(true);
  // A reload took the address that it will open when it began, so even a write that has succeeded may be too late for it.
  leave(scroll);
  const entries = Object.fromEntries(Object.entries(memory.entries).slice(-MOST_ENTRIES));
  try {
    sessionStorage.setItem(STORED, JSON.stringify({ ...memory, entries, last: writtenKey }));
  } catch {
    // With storage full or refused, a reload starts at the top.
  }
}

function tryWrite({ key, url, push }: Write): boolean {
  try {
    history[push ? "pushState" : "replaceState"]({ key, at: Date.now() }, "", url);
  } catch {
    return false;
  }
  if (history.state?.key !== key || location.href !== new URL(url, location.href).href) return false;
  writtenKey = key;
  remember(key, { left: undefined });
  return true;
}

function remember(key: string, entry: Entry): void {
  memory.entries[key] = { ...memory.entries[key], ...entry };
}

function recall(): typeof memory {
  try {
    return { entries: {}, views: {}, ...JSON.parse(sessionStorage.getItem(STORED) ?? "{}") };
  } catch {
    return { entries: {}, views: {} };
  }
}

function newKey(): string {
  return `e${Math.random().toString(36).slice(2)}`;
}
