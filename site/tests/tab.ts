/** As much of a browser's tab as links and storage use. Import it before them. */

import { setMaxListeners } from "node:events";

class Storage {
  items = new Map();
  full = false;
  getItem(key) {
    return this.items.get(key) ?? null;
  }
  setItem(key, text) {
    if (this.full) throw new Error("The storage is full.");
    this.items.set(key, text);
  }
  removeItem(key) {
    this.items.delete(key);
  }
}

/** As WebKit does, it drops a write with no error past 100 in ten seconds. It drops them all while `refusing`. */
class History {
  entries = [{ state: null, url: "https://runout.test/" }];
  at = 0;
  writtenAt = [];
  dropped = 0;
  refusing = false;
  get state() {
    return this.entries[this.at].state;
  }
  pushState(state, _title, url) {
    if (this.#allows()) this.entries.splice(++this.at, Infinity, { state, url });
  }
  replaceState(state, _title, url) {
    if (this.#allows()) this.entries[this.at] = { state, url };
  }
  go(steps) {
    this.at += steps;
    tell("popstate");
  }
  #allows() {
    this.writtenAt = this.writtenAt.filter((time) => performance.now() - time < 10_000);
    const allowed = this.writtenAt.length < 100 && !this.refusing;
    if (allowed) this.writtenAt.push(performance.now());
    else this.dropped++;
    return allowed;
  }
}

const events = new EventTarget();
setMaxListeners(0, events);

export function tell(type, facts = {}) {
  events.dispatchEvent(Object.assign(new Event(type), facts));
}

export const localStorage = new Storage();
export const history = new History();

globalThis.navigator ??= {};
const parts = {
  localStorage,
  sessionStorage: new Storage(),
  history,
  location: {
    get href() {
      return history.entries[history.at].url;
    },
  },
  document: Object.assign(new EventTarget(), { documentElement: {} }),
  addEventListener: events.addEventListener.bind(events),
  scrollY: 0,
  ResizeObserver: class {
    observe() {}
    disconnect() {}
  },
};
for (const [name, value] of Object.entries(parts)) Object.defineProperty(globalThis, name, { value });
