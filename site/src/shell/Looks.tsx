import { effect } from "@preact/signals";
import { Choice } from "../components/Choice";
import { createStore } from "../lib/storage";

const THEMES = [
  { value: "auto", label: "Auto" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
];
const DECKS = [
  { value: "four", label: "Four colours" },
  { value: "two", label: "Two colours" },
];

interface Settings {
  theme: string;
  deck: string;
}

const settings = createStore<Settings>({
  name: "settings",
  title: "theme and deck settings",
  migrations: [],
  initial: { theme: "auto", deck: "four" },
  check(data): data is Settings {
    const { theme, deck } = data as Settings;
    return THEMES.some(({ value }) => value === theme) && DECKS.some(({ value }) => value === deck);
  },
});

effect(() => {
  const { theme, deck } = settings.get();
  Object.assign(document.documentElement.dataset, { theme, deck });
});

/** The choice of theme and deck. */
export function Looks() {
  const now = settings.get();
  return (
    <div class="row apart">
      <Choice
        label="Deck"
        showLabel
        value={now.deck}
        options={DECKS}
        onChange={(deck) => settings.set({ ...now, deck })}
      />
      <Choice
        label="Theme"
        showLabel
        value={now.theme}
        options={THEMES}
        onChange={(theme) => settings.set({ ...now, theme })}
      />
    </div>
  );
}
