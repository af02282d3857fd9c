import "./review.css";
import { useLayoutEffect } from "preact/hooks";
import { Announce } from "../../components/Announce";
import { Disclosure } from "../../components/Disclosure";
import { faultProps, Messages } from "../../components/Field";
import { Page, type PageState } from "../../components/Page";
import { useEngine } from "../../engine";
import type { Listing, UnreadHand } from "../../engine/calls";
import { counted, whole } from "../../lib/format";
import { isWide } from "../../lib/width";
import { HandList } from "./HandList";
import { HandPanel, verdict } from "./HandPanel";
import { HistoryInput, isEmpty } from "./HistoryInput";
import { Working } from "./parts";
import { change, session } from "./session";
import { WinningsPanel } from "./WinningsPanel";

const LEAD = "Was that call right? Read a hand history to see the equity and the price at each turn of the hand.";
/** Up to this many hands that were left out are listed unasked. */
const FEW = 3;

export function ReviewView() {
  const now = session.value;
  const { source, opening } = now;
  const wide = isWide();

  const listed = now.listing && !now.stale;
  const reading = useEngine("review.read", listed || opening || isEmpty(source) ? null : source);
  useLayoutEffect(() => {
    if (reading.value) change({ listing: reading.value, stale: false });
  }, [reading.value]);
  const listing = reading.value ?? now.listing;
  const several = (listing?.hands.length ?? 0) > 1;

  const chosen = now.chosen ?? (wide || !several ? firstOfInterest(listing) : undefined);
  const entry = chosen === undefined ? undefined : listing?.hands[chosen];
  const kept = now.opened?.text === entry?.text && now.opened?.hero === source.hero ? now.opened?.hand : undefined;
  const job = useEngine("review.hand", entry && !kept ? { text: entry.text, hero: source.hero } : null);
  useLayoutEffect(() => {
    if (entry && job.value) change({ opened: { text: entry.text, hero: source.hero, hand: job.value } });
  }, [job.value]);
  const hand = kept ?? job.value;
  const panel = entry && <HandPanel job={job} hand={hand} text={entry.text} />;

  function state(): PageState {
    if (opening) return opening === true ? "working" : "error";
    if (!listing || !(listed || reading.value)) return reading.state;
    if (listing.hands.length === 0) return "error";
    return entry && !hand ? job.state : "done";
  }

  return (
    <Page title="Review" state={state()} lead={isEmpty(source) && LEAD} wide class="review">
      <HistoryInput source={source} readable={reading.error ? false : listing && listing.hands.length > 0} />
      <Messages {...faultProps(reading.error)} {...(typeof opening === "string" && { error: opening })} />
      <Working job={reading} label="Reading hands" />
      {listing && (
        <>
          <Messages notes={listing.notes} />
          <BadHands listing={listing} />
          {several ? (
            <div class={now.stale ? "review-columns stale" : "review-columns"}>
              <div class="stack">
                <WinningsPanel listing={listing} source={source} unit={now.unit} />
                <HandList hands={listing.hands} filter={now.filter} page={now.page} chosen={chosen}>
                  {!wide && panel}
                </HandList>
              </div>
              {wide && panel}
            </div>
          ) : (
            panel
          )}
        </>
      )}
      <Announce text={hand && (!several || now.chosen !== undefined) ? verdict(hand) : summary(listing)} />
    </Page>
  );
}

/** The hand to open unasked: the hero's first all-in, or else the first hand. */
function firstOfInterest(listing: Listing | undefined): number | undefined {
  if (!listing?.hands.length) return undefined;
  return Math.max(
    listing.hands.findIndex((hand) => hand.all_in_ev !== null),
    0,
  );
}

function summary(listing: Listing | undefined): string {
  if (!listing?.hands.length) return "";
  return `${counted(listing.hands.length, "hand")} read${listing.bad_count ? `, ${listing.bad_count} left out` : ""}.`;
}

function BadHands({ listing: { bad, bad_count, hands } }: { listing: Listing }) {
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
