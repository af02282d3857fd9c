import { Messages } from "../../components/Field";
import type { BadHand, Loaded } from "../../engine/calls";
import { counted, whole } from "../../lib/format";

/** The hands and files that could not be read. */
export function LeftOut({ loaded: { bad, unread_hands, unread_files, hands } }: { loaded: Loaded }) {
  const [first] = bad;
  if (!first) return null;
  const nothingRead = hands === 0;
  const count = unread_hands + unread_files;
  const what = [unread_hands > 0 && counted(unread_hands, "hand"), unread_files > 0 && counted(unread_files, "file")];
  if (nothingRead && count === 1) return <Messages error={reason(first)} hint={first.first_line} />;
  return (
    <>
      {nothingRead && <Messages error="None of these hands can be read." />}
      <section class="panel stack">
        <h2>{what.filter(Boolean).join(" and ")} left out</h2>
        <ul class="with-markers review-bad small">
          {bad.map((hand, index) => (
            <li key={index}>
              {reason(hand)}
              {hand.first_line && <bdi class="muted">{hand.first_line}</bdi>}
            </li>
          ))}
          {count > bad.length && <li>And {whole(count - bad.length)} more.</li>}
        </ul>
      </section>
    </>
  );
}

function reason({ file, line, hand_number: number, error }: BadHand): string {
  if (line === 0) return `${file}: ${error}`;
  return `${file ? `${file}, line` : "Line"} ${line}${number && `, hand #${number}`}: ${error}`;
}
