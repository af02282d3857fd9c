import { Disclosure } from "../../components/Disclosure";
import { Messages } from "../../components/Field";
import { counted, whole } from "../../format";
import type { BadHand, Listing } from "./answers";

const FEW = 3;

export function BadHands({ listing: { bad, badCount, hands } }: { listing: Listing }) {
  const [first] = bad;
  if (!first) return null;
  const nothingRead = hands.length === 0;
  return (
    <>
      {nothingRead && <Messages error={badCount === 1 ? reason(first) : "None of these hands can be read."} />}
      {(!nothingRead || badCount > 1) && (
        <Disclosure title={`${counted(badCount, "hand")} left out`} open={nothingRead || badCount <= FEW}>
          <ul class="review-bad small">
            {bad.map((hand) => (
              <li key={`${hand.file} ${hand.line}`}>{reason(hand)}</li>
            ))}
            {badCount > bad.length && <li>And {whole(badCount - bad.length)} more.</li>}
          </ul>
        </Disclosure>
      )}
    </>
  );
}

function reason({ file, line, error }: BadHand): string {
  if (line === 0) return `${file}: ${error}`;
  return `${file ? `${file}, line` : "Line"} ${line}: ${error}`;
}
