import { FigureHead } from "../../components/FigureHead";
import { Progress } from "../../components/Progress";
import type { Job } from "../../engine";
import type { CensusFrequencies, Frequency } from "../../engine/calls";
import { rareShare, whole } from "../../lib/format";

const NEEDS = { both: "Both cards play", one: "One card plays", neither: "Neither plays" };
const TIED = {
  straights: "Straights",
  three_pair: "Three pair",
  houses_and_quads: "Full houses and quads",
  all: "All",
};

export function CensusSection({ job }: { job: Job<CensusFrequencies> }) {
  const census = job.value;
  return (
    <section class="stack">
      <h2>The census of every deal</h2>
      <p class="prose">
        How often do your own cards matter? These figures are counted here and now, over every two hole cards on every
        board. Where fives tie, a deal goes under the fewest hole cards that any of them needs.
      </p>
      {census && (
        <div class="columns">
          <Counts
            caption={`Of all ${whole(census.deals)} deals`}
            heading="Hole cards"
            unit="Deals"
            names={NEEDS}
            counts={census.needs}
          />
          <Counts
            caption={`Best fives that tie, of all ${whole(census.sets)} sets of seven`}
            heading="Made hand"
            unit="Sets"
            names={TIED}
            counts={census.tied}
          />
        </div>
      )}
      {!census && job.state !== "error" && (
        <div class="panel stack">
          <span class="muted small">Counting every deal…</span>
          <Progress value={job.progress} label="Counting every deal" />
        </div>
      )}
    </section>
  );
}

interface CountsProps<Key extends string> {
  caption: string;
  heading: string;
  unit: string;
  names: Record<Key, string>;
  counts: Record<Key, Frequency>;
}

function Counts<Key extends string>({ caption, heading, unit, names, counts }: CountsProps<Key>) {
  return (
    <div class="panel">
      <table class="data">
        <caption>{caption}</caption>
        <FigureHead name={heading} figures={[unit, "Share"]} />
        <tbody>
          {(Object.keys(names) as Key[]).map((key) => (
            <tr key={key}>
              <th scope="row">{names[key]}</th>
              <td class="num">{whole(counts[key].cases)}</td>
              <td class="num">{rareShare(counts[key].share)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
