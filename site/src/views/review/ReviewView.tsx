import "./review.css";
import { useLayoutEffect } from "preact/hooks";
import { Announce } from "../../components/Announce";
import { faultProps, Messages } from "../../components/Field";
import { Page, type PageState } from "../../components/Page";
import { useWide } from "../../components/useWide";
import { useEngine } from "../../engine";
import type { Listing } from "../../engine/calls";
import { counted } from "../../lib/format";
import { BadHands } from "./BadHands";
import { HandList } from "./HandList";
import { HandPanel, verdict } from "./HandPanel";
import { HeroChoice } from "./HeroChoice";
import { HistoryInput, isEmpty } from "./HistoryInput";
import { change, session } from "./session";
import { WinningsPanel } from "./WinningsPanel";
import { Working } from "./Working";

const LEAD = "Was that call right? Read a hand history to see the equity and the price at each turn of the hand.";

export function ReviewView() {
  const now = session.value;
  const { source, opening } = now;
  const wide = useWide();

  const listed = now.listing && !now.stale;
  const reading = useEngine("review.read", listed || opening || isEmpty(source) ? null : source);
  useLayoutEffect(() => {
    if (reading.value) change({ listing: reading.value, stale: false });
  }, [reading.value]);
  const listing = reading.value ?? now.listing;
  const several = (listing?.hands.length ?? 0) > 1;

  const chosen = now.chosen ?? (wide || !several ? firstOfInterest(listing) : undefined);
  const entry = chosen === undefined ? undefined : listing?.hands[chosen];
  const hand = useEngine("review.hand", entry ? { text: entry.text, hero: source.hero } : null);
  const panel = entry && <HandPanel job={hand} text={entry.text} />;

  function state(): PageState {
    if (opening) return opening === true ? "working" : "error";
    if (!listing || !(listed || reading.value)) return reading.state;
    if (listing.hands.length === 0) return "error";
    return entry ? hand.state : "done";
  }

  return (
    <Page title="Review" state={state()} lead={isEmpty(source) && LEAD} wide class="review">
      <HistoryInput source={source} faulty={Boolean(reading.error) || listing?.hands.length === 0} />
      <Messages {...faultProps(reading.error)} {...(typeof opening === "string" && { error: opening })} />
      <Working job={reading} label="Reading hands" />
      {listing && (
        <>
          <Messages notes={listing.notes} />
          <BadHands listing={listing} />
          {several ? (
            <div class={now.stale ? "review-columns stale" : "review-columns"}>
              <div class="stack">
                <WinningsPanel winnings={listing.winnings}>
                  <HeroChoice names={listing.names} source={source} />
                </WinningsPanel>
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
      <Announce text={hand.value && (!several || now.chosen !== undefined) ? verdict(hand.value) : summary(listing)} />
    </Page>
  );
}

/** The hand to open unasked: the hero's first all-in, or else the first hand. */
function firstOfInterest(listing: Listing | undefined): number | undefined {
  if (!listing?.hands.length) return undefined;
  return Math.max(
    listing.hands.findIndex((hand) => hand.expected !== null),
    0,
  );
}

function summary(listing: Listing | undefined): string {
  if (!listing?.hands.length) return "";
  return `${counted(listing.hands.length, "hand")} read${listing.bad_count ? `, ${listing.bad_count} left out` : ""}.`;
}
