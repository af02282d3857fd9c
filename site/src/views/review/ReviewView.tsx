import "./review.css";
import { useLayoutEffect } from "preact/hooks";
import { Announce } from "../../components/Announce";
import { faultProps, Messages } from "../../components/Field";
import { Page, type PageState } from "../../components/Page";
import { useEngine } from "../../engine";
import { counted, whole } from "../../lib/format";
import { isWide } from "../../lib/width";
import { ByPlayer, ByPosition } from "./Breakdowns";
import { FilterBar } from "./FilterBar";
import { HandList } from "./HandList";
import { HandPanel, verdict } from "./HandPanel";
import { HistoryInput } from "./HistoryInput";
import { LeftOut } from "./LeftOut";
import { Working } from "./parts";
import type { Row } from "./selection";
import { filters, isEmpty, listed, loaded, opened, place, refusal, sort, text, typed } from "./session";
import { useReading } from "./useReading";
import { WinningsPanel } from "./WinningsPanel";

const LEAD = "Was that call right? Read a hand history to see the equity and the price at each turn of the hand.";

export function ReviewView() {
  const wide = isWide();
  const { field, files, waiting } = useReading();
  const { hands, bad_count, copies } = loaded.value;
  const several = hands.length > 1;

  const picked = listed.value.find(({ hand }) => hand.identity === place.value.chosen)?.hand;
  const entry = several ? (picked ?? (wide ? firstOfInterest(listed.value)?.hand : undefined)) : hands[0];
  const hero = several ? filters.value.hero : undefined;
  const last = opened.value;
  const kept = last?.text === entry?.text && last?.hero === hero ? last?.hand : undefined;
  const job = useEngine("replay.hand", entry && !kept ? { text: entry.text, hero } : null);
  useLayoutEffect(() => {
    if (entry && job.state === "done" && job.value) opened.value = { text: entry.text, hero, hand: job.value };
  }, [job.value, job.state]);
  const hand = kept ?? job.value;
  const panel = entry && <HandPanel job={job} hand={hand} />;

  const fieldIsRead = !text.value.trim() || typed.value.text === text.value;
  function state(): PageState {
    if (waiting) return files.stopped || files.state === "loading" ? files.state : "working";
    if (field.error) return field.state;
    if (!fieldIsRead) return field.state === "done" ? "working" : field.state;
    if (refusal.value) return "error";
    if (hands.length === 0) return bad_count > 0 ? "error" : "incomplete";
    return entry && !kept ? job.state : "done";
  }

  return (
    <Page title="Review" state={state()} lead={isEmpty() && LEAD} wide class="review">
      <HistoryInput readable={fieldIsRead ? Boolean(typed.value.listing?.hands.length) : undefined} />
      <Messages {...faultProps(field.error)} {...(refusal.value && { error: refusal.value })} />
      <Working job={waiting ? files : field} label="Reading hands" />
      <Messages notes={copies > 0 ? [copiesNote(copies)] : []} />
      <LeftOut listing={loaded.value} />
      {several ? (
        <div class="review-columns">
          <div class="stack">
            <FilterBar />
            <WinningsPanel chosen={entry?.identity} />
            <ByPosition />
            <ByPlayer />
            <HandList chosen={entry?.identity}>{!wide && panel}</HandList>
          </div>
          {wide && panel}
        </div>
      ) : (
        panel
      )}
      <Announce text={hand && (!several || picked) ? verdict(hand) : summary()} />
    </Page>
  );
}

/** The hand to open unasked: the first of a ranking, or else the hero's first all-in. */
function firstOfInterest(rows: readonly Row[]): Row | undefined {
  const byTime = sort.value === "time" || sort.value === "newest";
  return (byTime ? rows.find(({ hero }) => hero && hero.all_in_ev !== null) : undefined) ?? rows[0];
}

function copiesNote(copies: number): string {
  const were = copies === 1 ? "copy of a hand was" : "copies of hands were";
  return `${whole(copies)} ${were} left out, so that each hand counts once.`;
}

function summary(): string {
  const { hands, bad_count } = loaded.value;
  if (hands.length === 0) return "";
  if (listed.value.length < hands.length) return `${counted(listed.value.length, "hand")} listed.`;
  return `${counted(hands.length, "hand")} read${bad_count ? `, ${bad_count} left out` : ""}.`;
}
