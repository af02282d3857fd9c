import { change, type Source } from "./session";

/** Whose results to add up. A history from an observer, or in PHH, names no hero of its own. */
export function HeroChoice({ names, source }: { names: readonly string[]; source: Source }) {
  return (
    <label class="review-select">
      <span class="muted small">Player</span>
      <select
        value={source.hero ?? ""}
        onChange={({ currentTarget }) =>
          change({ source: { ...source, hero: currentTarget.value || undefined }, stale: true })
        }
      >
        <option value="">The history's hero</option>
        {names.map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
