import { Choice } from "../components/Choice";
import { createStore, useStore } from "../storage";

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
  version: 1,
  initial: { theme: "auto", deck: "four" },
  check(data): data is Settings {
    const { theme, deck } = data as Settings;
    return THEMES.some(({ value }) => value === theme) && DECKS.some(({ value }) => value === deck);
  },
});

settings.current.watch(({ theme, deck }) => Object.assign(document.documentElement.dataset, { theme, deck }));

/** The choice of theme and deck. */
export function Looks() {
  const now = useStore(settings);
  return (
    <div class="looks">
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
