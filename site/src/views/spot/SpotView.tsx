import "./spot.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { Announce } from "../../components/Announce";
import { CopyButton } from "../../components/CopyButton";
import { Disclosure } from "../../components/Disclosure";
import { Field, faultProps, Messages } from "../../components/Field";
import { Page, type PageState } from "../../components/Page";
import { useWide } from "../../components/useWide";
import { type Job, useEngine } from "../../engine";
import type { SpotAnswer } from "../../engine/calls";
import { amendLink, currentUrl, hrefOf, linkParams, setLink } from "../../link";
import { ChooserSheet } from "../calculator/ChooserSheet";
import { faultOf } from "../calculator/fault";
import { placeName } from "../calculator/parts";
import { type Chooser, useChooser } from "../calculator/useChooser";
import { useDraft } from "../calculator/useDraft";
import { Choices } from "./Choices";
import { ContinuingSheet } from "./ContinuingSheet";
import { Hands, seatLabel } from "./Hands";
import { SpotWorking } from "./SpotWorking";
import { Verdict } from "./Verdict";

const OPENING = { deal: "AhKh vs JsTc on Jh8h2c", pot: "10", bet: "7.5" };
const SHEET_TITLES = ["My hand", "Their hand"];

/** The options that have a field. The engine's refusals name them as the link does. */
const LABELS = { pot: "Pot", bet: "Bet", call: "To call", raise: "Raise by", continues: "Hands that continue" };
type Option = keyof typeof LABELS;

export function SpotView() {
  const params = linkParams();
  const { deal = OPENING.deal, pot = OPENING.pot, bet = OPENING.bet, call = "", raise = "", continues = "" } = params;
  const { method, deals, seed } = params;
  const values: Record<Option, string> = { pot, bet, call, raise, continues };
  useLayoutEffect(() => {
    if ([params.deal, params.pot, params.bet].includes(undefined)) amendLink({ deal, pot, bet });
  }, [params]);

  const wide = useWide();
  const draft = useDraft(deal, params);
  const [continuing, setContinuing] = useState(false);
  const chooser = yielding(useChooser(draft.readings), () => setContinuing(false));
  useLayoutEffect(() => void chooser.follow(1), []);
  const [focused, setFocused] = useState<Option>();

  const seats = draft.parts.seats.map((seat) => seat.trim());
  const handless = !seats[0] || !seats.slice(1).some(Boolean);
  const question = { deal, pot, bet, call, raise_by: raise, continues, method, deals, seed };
  // The engine passes over an empty seat, which would make the next hand mine.
  const job = useEngine("spot.check", seats[0] ? question : null);

  const refusal = job.error ?? job.value?.raise_lacks ?? undefined;
  const option = refusal?.where && refusal.where in LABELS ? (refusal.where as Option) : undefined;
  const leftEmpty = (option === "pot" || option === "bet") && option !== focused;
  const found = refusal && faultOf(refusal, draft);
  const fault = found && { ...found, unfinished: found.unfinished && !leftEmpty };
  const answer = handless || (job.error && !fault?.unfinished) ? undefined : job.last;
  const stale = job.value === undefined;
  const settled: PageState = fault && job.state !== "working" ? (fault.unfinished ? "incomplete" : "error") : job.state;
  const homeless = fault && !option && fault.place === undefined && !(handless && fault.unfinished) ? fault : undefined;

  const place = fault?.place;
  const culprit = option ? LABELS[option] : typeof place === "number" ? seatLabel(place) : place && placeName(place);

  const field = (name: Option) => ({
    label: LABELS[name],
    value: values[name],
    invalid: option === name && !fault?.unfinished,
    onInput: (text: string) => setLink({ [name]: text || (name in OPENING ? "" : undefined) }, "typing"),
    onFocus() {
      setFocused(name);
      chooser.close();
    },
    onBlur: () => setFocused(undefined),
  });
  const amount = (name: Option) => ({ ...field(name), inputMode: "decimal" as const, suffix: "bb" });
  const faultIn = (...names: Option[]) => faultProps(option && names.includes(option) ? fault : undefined);

  function editContinuing() {
    if (!continues.trim()) setLink({ continues: draft.parts.seats[1]?.trim() || undefined });
    chooser.close();
    setContinuing(true);
  }

  const sheet = continuing ? (
    <ContinuingSheet parts={draft.parts} text={continues} onClose={() => setContinuing(false)} />
  ) : (
    <ChooserSheet draft={draft} chooser={chooser} seatNames={SHEET_TITLES} />
  );

  return (
    <Page title="Spot check" state={draft.ready ? settled : "working"} hideTitle wide class="spot">
      <div class="stack">
        <Verdict
          job={job}
          answer={answer}
          waiting={handless ? "Give your hand and their range." : waitingText(job, culprit)}
        />
        <Messages {...faultProps(homeless)} />
        {homeless && (method ?? deals ?? seed) !== undefined && (
          <a href={hrefOf({ ...params, method: undefined, deals: undefined, seed: undefined })}>
            Reset the link’s options
          </a>
        )}
        <div class="panel spot-amounts">
          <Field {...amount("pot")} />
          <Field {...amount("bet")} />
          <Field {...amount("call")} placeholder={bet} />
          <Messages {...faultIn("pot", "bet", "call")} />
          <p class="small muted">
            In big blinds. The pot is before their bet, and the call is less than the bet if you have part of it in
            already.
          </p>
        </div>
        <Hands editing={{ draft, chooser, choosing: !continuing && (wide || chooser.open), fault }} />
        <Messages notes={job.value?.notes} />
        <section class="panel stack" aria-label="Raising">
          <h2>What about a raise?</h2>
          <div class="spot-raise">
            <Field {...amount("raise")} />
            <Field
              {...field("continues")}
              placeholder="As in JJ+,AK"
              suffix={
                <button
                  type="button"
                  class="button small"
                  aria-label="Grid for the continuing range"
                  onClick={editContinuing}
                >
                  Grid
                </button>
              }
            />
          </div>
          <Messages {...faultIn("raise", "continues")} />
          {!answer || answer.fold_share === null ? (
            <p class="small muted">A raise comes on top of the call. The rest of their range folds to it.</p>
          ) : (
            <Choices answer={answer} stale={stale} />
          )}
        </section>
        {!wide && sheet}
        <Disclosure title="The working" open>
          {answer ? <SpotWorking answer={answer} stale={stale} /> : <p class="muted">It comes with the answer.</p>}
        </Disclosure>
        <div class="row">
          <CopyButton label="Copy link" icon="link" class="small" text={currentUrl} />
          <a class="button small" href={hrefOf({ deal })}>
            Open in the calculator
          </a>
        </div>
      </div>
      {wide && sheet}
      <Announce text={job.state === "done" && job.value ? job.value.advice : fault?.unfinished ? fault.message : ""} />
    </Page>
  );
}

/** The chooser, taking the side panel back whenever the user turns to a seat or to the board. */
function yielding(chooser: Chooser, takeBack: () => void): Chooser {
  return {
    ...chooser,
    follow(place) {
      takeBack();
      return chooser.follow(place);
    },
    call(slot, tool) {
      takeBack();
      chooser.call(slot, tool);
    },
  };
}

function waitingText({ state, stopped, error }: Job<SpotAnswer>, culprit: string | undefined): string {
  if (error) return `No answer yet. See the message ${culprit ? `under “${culprit}”` : "below"}.`;
  if (stopped) return "Stopped.";
  if (state === "loading") return "The engine is loading. You can enter the spot meanwhile.";
  return state === "error" ? "The engine is not running." : "Counting…";
}
