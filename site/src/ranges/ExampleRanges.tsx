/** Ranges to start from. They are plain examples, written by a model: no solver had a part in them. */

import { SmallButton } from "../components/SmallButton";
import { type NamedRange, savedRanges } from "./saved";

export const EXAMPLES: readonly NamedRange[] = [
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

/** Six-handed, with 100 big blinds. A call or a three-bet is against one raise from an earlier seat. */
export const BY_POSITION = {
  open: {
    UTG: "66+,A3s+,K9s+,Q9s+,J9s+,T9s,AJo+,KJo+",
    HJ: "55+,A2s+,K7s+,Q9s+,J9s+,T8s+,98s,ATo+,KJo+,QJo",
    CO: "33+,A2s+,K4s+,Q7s+,J8s+,T8s+,97s+,87s,76s,A9o+,KTo+,QTo+,JTo",
    BTN: "22+,A2s+,K2s+,Q4s+,J6s+,T6s+,96s+,85s+,75s+,64s+,54s,A4o+,K8o+,Q9o+,J9o+,T8o+,98o",
    SB: "22+,A2s+,K2s+,Q4s+,J6s+,T7s+,96s+,86s+,75s+,65s,54s,A5o+,K9o+,Q9o+,J9o+,T9o",
  },
  call: {
    HJ: "TT-77,AJs,KQs,QJs,JTs",
    CO: "TT-66,AJs-ATs,KJs+,QJs,JTs,T9s",
    BTN: "TT-22,AJs-A8s,KTs+,QTs+,JTs-65s,AQo",
    SB: "99-66,ATs,KJs,QJs,JTs",
    BB: "99-22,AJs-A2s,KJs-K2s,Q2s+,J4s+,T6s+,95s+,85s+,74s+,63s+,53s+,43s,AJo-A3o,K8o+,Q9o+,J9o+,T8o+,98o,87o",
  },
  "3-bet": {
    HJ: "JJ+,AQs+,A5s,AKo",
    CO: "JJ+,AQs+,A5s-A4s,AQo+",
    BTN: "JJ+,AQs+,A5s-A3s,K9s,J9s,AKo,AJo,KQo",
    SB: "TT+,AJs+,A5s-A3s,KQs,KTs,QTs,T9s,AJo+,KQo",
    BB: "TT+,AQs+,A5s-A4s:0.5,KQs,T9s-65s:0.5,AQo+",
  },
} as const;

const POSITIONS = Object.entries(BY_POSITION).map(([action, seats]) => ({
  action,
  seats: Object.entries(seats).map(([seat, range]) => ({ seat, range, name: `${seat} ${action}` })),
}));

/** Whether a seat's name is that of an example or of a saved range. */
export function cameWithARange(name: string | null | undefined): boolean {
  return [...POSITIONS.flatMap(({ seats }) => seats), ...savedRanges()].some((entry) => entry.name === name);
}

interface ExampleRangesProps {
  examples: readonly NamedRange[];
  /** Adds the ranges by position, which bring their names. */
  byPosition?: boolean;
  onLoad: (range: string, name?: string) => void;
  label?: string;
  /** What they are for. */
  children: string;
}

export function ExampleRanges({
  examples,
  byPosition,
  onLoad,
  label = "Example ranges",
  children,
}: ExampleRangesProps) {
  return (
    <section class="stack" aria-label={label}>
      <h3>Example ranges</h3>
      {byPosition && (
        <table class="by-position small">
          <caption class="muted">By position, six-handed</caption>
          <tbody>
            {POSITIONS.map(({ action, seats }) => (
              <tr key={action}>
                <th scope="row">{action}</th>
                {seats.map(({ seat, name, range }) => (
                  <td key={seat}>
                    <SmallButton aria-label={name} title={range} onClick={() => onLoad(range, name)}>
                      {seat}
                    </SmallButton>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <div class="row">
        {examples.map(({ name, range }) => (
          <button type="button" key={name} class="button small" title={range} onClick={() => onLoad(range)}>
            {name}
          </button>
        ))}
      </div>
      <p class="small muted">{children}</p>
    </section>
  );
}
