import { Disclosure } from "../../components/Disclosure";
import { Messages } from "../../components/Field";
import type { Listing, UnreadHand } from "../../engine/calls";
import { counted, whole } from "../../lib/format";

const FEW = 3;

export function BadHands({ listing: { bad, bad_count, hands } }: { listing: Listing }) {
  const [first] = bad;
  if (!first) return null;
  const nothingRead = hands.length === 0;
  return (
    <>
      {nothingRead && <Messages error={bad_count === 1 ? reason(first) : "None of these hands can be read."} />}
      {(!nothingRead || bad_count > 1) && (
        <Disclosure title={`${counted(bad_count, "hand")} left out`} open={nothingRead || bad_count <= FEW}>
          <ul class="review-bad small">
            {bad.map((hand) => (
              <li key={`${hand.file} ${hand.line}`}>{reason(hand)}</li>
            ))}
            {bad_count > bad.length && <li>And {whole(bad_count - bad.length)} more.</li>}
          </ul>
        </Disclosure>
      )}
    </>
  );
}

function reason({ file, line, error }: UnreadHand): string {
  if (line === 0) return `${file}: ${error}`;
  return `${file ? `${file}, line` : "Line"} ${line}: ${error}`;
}
