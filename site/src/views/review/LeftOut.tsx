import { Disclosure } from "../../components/Disclosure";
import { Messages } from "../../components/Field";
import type { Listing, UnreadHand } from "../../engine/calls";
import { counted, whole } from "../../lib/format";

/** Up to this many are listed unasked. */
const FEW = 3;

/** The hands and files that could not be read. */
export function LeftOut({ listing: { bad, bad_count, hands } }: { listing: Listing }) {
  const [first] = bad;
  if (!first) return null;
  const nothingRead = hands.length === 0;
  const files = bad.filter((each) => each.line === 0).length;
  const what = [bad_count > files && counted(bad_count - files, "hand"), files > 0 && counted(files, "file")];
  if (nothingRead && bad_count === 1) return <Messages error={reason(first)} hint={first.first_line} />;
  return (
    <>
      {nothingRead && <Messages error="None of these hands can be read." />}
      <Disclosure title={`${what.filter(Boolean).join(" and ")} left out`} open={nothingRead || bad_count <= FEW}>
        <ul class="review-bad small">
          {bad.map((hand, index) => (
            <li key={index}>
              {reason(hand)}
              {hand.first_line && <bdi class="muted">{hand.first_line}</bdi>}
            </li>
          ))}
          {bad_count > bad.length && <li>And {whole(bad_count - bad.length)} more.</li>}
        </ul>
      </Disclosure>
    </>
  );
}

function reason({ file, line, number, error }: UnreadHand): string {
  if (line === 0) return `${file}: ${error}`;
  return `${file ? `${file}, line` : "Line"} ${line}${number && `, hand #${number}`}: ${error}`;
}
