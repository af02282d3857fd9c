import type { NamedRange } from "./saved";

const STARTING: readonly NamedRange[] = [
  { name: "Top 5%", range: "5%" },
  { name: "Top 15%", range: "15%" },
  { name: "Top 40%", range: "40%" },
  { name: "Any two", range: "?" },
  { name: "Big pairs and AK", range: "JJ+,AK" },
  { name: "Any pair", range: "22+" },
  { name: "Ten or higher", range: "TT+,AT+,KT+,QT+,JT" },
  { name: "Suited aces", range: "A2s+" },
  { name: "Suited connectors", range: "KQs-54s" },
];

export function StartingRanges({ onLoad }: { onLoad: (range: string) => void }) {
  return (
    <section class="stack" aria-label="Starting ranges">
      <h3>Starting ranges</h3>
      <div class="row">
        {STARTING.map(({ name, range }) => (
          <button type="button" key={name} class="button small" title={range} onClick={() => onLoad(range)}>
            {name}
          </button>
        ))}
      </div>
      <p class="small muted">These are plain shares and shapes to paint over. They are not solver output.</p>
    </section>
  );
}
