import "./spot.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Announce } from "../../components/Announce";
import { CopyButton } from "../../components/CopyButton";
import { Disclosure } from "../../components/Disclosure";
import { Field, faultProps, Messages } from "../../components/Field";
import { ListField, UsualPrizes } from "../../components/ListField";
import { Page } from "../../components/Page";
import { Sheet } from "../../components/Sheet";
import { ChooserSheet } from "../../deal/ChooserSheet";
import { DealTable, Tool } from "../../deal/DealTable";
import { DealEditor } from "../../deal/editor";
import { type Fault, seeTheField } from "../../deal/faults";
import { equityQuestion, Lesson, MakeLesson, type Question, withheld } from "../../deal/Lesson";
import { DealField } from "../../deal/Places";
import { dealText, openingDeal, placesOf, withText } from "../../deal/table";
import { type Answered, useAnswer } from "../../deal/useAnswer";
import { type JobState, useEngine } from "../../engine";
import type { SpotAnswer } from "../../engine/calls";
import { allOf } from "../../engine/refusals";
import { capital, whole } from "../../lib/format";
import { isWide } from "../../lib/width";
import { amendLink, currentUrl, hrefOf, lastParams, linkParams, setLink } from "../../link";
import { figuresHidden } from "../../link/lesson";
import { RangeDraft } from "../../ranges/draft";
import { RangeEditor } from "../../ranges/RangeEditor";
import { RangeCalls } from "./RangeCalls";
import { Choices, ForTheBettor, isMixed, SpotWorking, unitOf, Verdict } from "./Verdict";

const OPENING = { pot: "10", bet: "7.5" };

/** The options that have a field. The engine's refusals name them as the link does. */
const LABELS = {
  pot: "Pot",
  bet: "Bet",
  call: "To call",
  posted: "I have in already",
  stacks: "Stacks behind",
  payouts: "Prizes",
  raise: "Raise to",
  continues: "Their calling range",
};
type Option = keyof typeof LABELS;
const PRICE: readonly Option[] = ["pot", "bet", "call", "posted"];
const TOURNAMENT: readonly Option[] = ["stacks", "payouts"];

const editor = new DealEditor({ kind: "deal", opening: openingDeal(), seatNames: ["My hand", "Their hand"] });

const callingRange = new RangeDraft({
  read: () => lastParams("spot").continues ?? "",
  write: (range, how) => linkParams().view === "spot" && setLink({ continues: range || undefined }, how),
});

export function SpotView() {
  const params = linkParams();
  const { pot = OPENING.pot, bet = OPENING.bet, call = "", raise = "", continues = "", method, deals, seed } = params;
  const { stacks = "", payouts = "", posted = "" } = params;
  const raise_to = params["raise-to"] || params.raise_to || params["raise to"] || undefined;
  const { text: deal, table, chooser } = editor;
  useLayoutEffect(() => amendLink({ deal, pot, bet }), [params]);
  const [focused, setFocused] = useState<Option>();
  // Emptied fields stay in sight: if they folded away as they were left, the tap that left them would miss.
  const [typedPrizes, setTypedPrizes] = useState(false);

  const job = useEngine("spot.check", {
    ...{ deal, pot, bet, call, posted, stacks, payouts },
    ...{ raise_by: raise, raise_to, continues, method, deals, seed },
  });
  const players = useEngine("spot.players", stacks.trim() ? { stacks } : null).value;
  const answered = useAnswer(editor, job);
  const { answer, stale } = withheld(answered);
  const hidden = figuresHidden();

  // They outlast an answer for as long as the amounts do, so that the hands below keep still while they are typed.
  const amounts = JSON.stringify([pot, bet, call, posted, stacks, payouts, raise]);
  const noted = useRef<{ amounts: string; answer?: SpotAnswer }>({ amounts });
  if (job.value) noted.current = { amounts, answer: job.value };
  const onAmounts = answered.answer || noted.current.amounts === amounts ? noted.current.answer : undefined;

  const theirs = table.seats[1];
  useLayoutEffect(() => {
    if (theirs && editor.source.value === undefined) chooser.follow(theirs.id);
  }, [theirs?.id]);

  // The side panel goes back to the chooser whenever the user turns to a seat or to the board.
  const [gridFor, setGridFor] = useState<number>();
  const choosingCalls = gridFor === chooser.calls.value;
  useLayoutEffect(() => {
    if (editor.focus.value !== undefined) setGridFor(undefined);
  }, [editor.focus.value]);

  const refusal = answered.fault ?? (stale ? undefined : answered.answer?.lacks);
  const option = refusal?.where && Object.hasOwn(LABELS, refusal.where) ? (refusal.where as Option) : undefined;
  const leftShort = option !== focused && (option === "pot" || option === "bet" || (option === "raise" && raise_to));
  const shown = refusal && { ...refusal, unfinished: refusal.unfinished && !leftShort };
  const further = allOf(refusal)
    .slice(1)
    .filter(({ where }) => where !== option)
    .map((each) => ({ ...each, unfinished: each.unfinished && each.where === focused }));
  const refusalsOf = (...names: Option[]) =>
    [...(shown ? [shown] : []), ...further].filter(({ where }) => names.includes(where as Option));
  const fault = answered.fault && !option ? answered.fault : undefined;
  // The spot is refused for one thing at a time, so the calling range is also read on its own.
  const readsCalls = refusal && option !== "continues" && continues.trim();
  const callsAlone = useEngine("editor.range_refusal", readsCalls ? { text: continues, game: table.game.name } : null);
  const badCalls = readsCalls ? (callsAlone.state === "working" ? callsAlone.last : callsAlone.value) : undefined;
  const ofCalls =
    option === "continues" ? shown : badCalls && { ...badCalls, message: `${LABELS.continues}: ${badCalls.message}` };
  const callsLeft = Boolean(ofCalls?.unfinished && continues.trim() && focused !== "continues");
  const state: JobState =
    answered.state === "loading" || answered.state === "working"
      ? answered.state
      : callsAlone.state === "working"
        ? "working"
        : shown
          ? shown.unfinished
            ? "incomplete"
            : "error"
          : answered.state;

  const inTournament = Boolean(stacks || payouts);
  const ownUnit = inTournament || Boolean(onAmounts?.currency);
  const unit = ownUnit ? undefined : "bb";
  const takenAsPosted = onAmounts?.posted ?? undefined;
  const asksPosted = posted !== "" || onAmounts?.asks_posted || option === "posted" || focused === "posted";
  // A link may give the amount on top of the bet, which the engine adds up. What is typed here is the whole raise.
  const raiseTo = raise_to ?? (raise && onAmounts ? (onAmounts.raise_to ?? raise) : "");
  const values: Record<Option, string> = { pot, bet, call, posted, stacks, payouts, raise: raiseTo, continues };
  function type(name: Option, text: string) {
    if (TOURNAMENT.includes(name)) setTypedPrizes(true);
    if (name === "raise") setLink(raisedTo(text), "typing");
    else if (name === "bet") setLink({ bet: text, ...(raiseTo && raisedTo(raiseTo)) }, "typing");
    else setLink({ [name]: text || (name === "pot" ? "" : undefined) }, "typing");
    amendLink({ guessed: undefined });
  }
  const field = (name: Option) => ({
    label: LABELS[name],
    value: values[name],
    invalid: refusalsOf(name).some(({ unfinished }) => !unfinished),
    describedBy: refusalsOf(name).length > 0 ? messagesOf(name) : undefined,
    onInput: (text: string) => type(name, text),
    onFocus() {
      setFocused(name);
      chooser.close();
    },
    onBlur: () => setFocused(undefined),
  });
  const amount = (name: Option) => ({ ...field(name), inputMode: "decimal" as const, suffix: unit });
  const faultIn = (...names: Option[]) => ({ refusals: refusalsOf(...names) });

  function chooseCalls() {
    if (!continues.trim()) setLink({ continues: theirs?.text.trim() || undefined });
    chooser.close();
    setGridFor(chooser.calls.value);
  }

  const sheet = choosingCalls ? (
    <CallingRangeSheet text={continues} onClose={() => setGridFor(undefined)} />
  ) : (
    <ChooserSheet editor={editor} />
  );
  const calculator = lastParams("");
  const callPlaceholder = onAmounts && asksPosted ? whole(onAmounts.check.call) : bet;
  const read = answered.fault ? undefined : answered.answer;

  return (
    <Page title="Spot check" state={state} holdHeight={!answered.answer} hideTitle wide class="spot">
      <div class="stack">
        <Lesson question={questionOf(answered, Boolean(raise || raise_to))} />
        {!hidden && (
          <Verdict
            job={job}
            answered={answered}
            ownUnit={ownUnit}
            waiting={waitingText(state, job.stopped, fault, option)}
          />
        )}
        {fault && fault.by === undefined && !fault.unfinished && <Messages error={fault.message} />}
        {["method", "deals", "seed"].includes(fault?.where ?? "") && (
          <a href={hrefOf({ ...params, method: undefined, deals: undefined, seed: undefined })}>
            Reset the link’s options
          </a>
        )}
        <div class="panel spot-amounts">
          <Field {...amount("pot")} />
          <Field {...amount("bet")} />
          <Field {...amount("call")} placeholder={callPlaceholder} />
          {asksPosted && (
            <div class="spot-posted">
              <Field {...amount("posted")} placeholder={takenAsPosted === undefined ? "" : whole(takenAsPosted)} />
              <p class="small muted">Your blind or earlier bet in this round, which is part of the pot. Not an ante.</p>
            </div>
          )}
          <Messages id="price-messages" {...faultIn(...PRICE)} notes={onAmounts?.notes.price} />
          <p class="small muted">
            {inTournament ? "In the unit of the stacks." : "In big blinds, or in money."} The pot is before their bet,
            and the call is less than the bet if you have part of it in already.
          </p>
        </div>
        <Disclosure title="Tournament prizes" open={inTournament || typedPrizes}>
          <ListField {...field("stacks")} placeholder="Mine, theirs, the others: 11,28,20,3" />
          <ListField {...field("payouts")} placeholder="From first place down: 50,30,20" />
          <Messages id="tournament-messages" {...faultIn(...TOURNAMENT)} notes={onAmounts?.notes.tournament} />
          <UsualPrizes payouts={payouts} players={players} onPick={(usual) => setLink({ payouts: usual })} />
          <p class="small muted">
            Give what each player has left behind the blinds and bets: yours, theirs, then everyone else’s. An opponent
            who is all in has 0, and their whole shove is the bet.
          </p>
        </Disclosure>
        <DealField editing={{ editor, fault }} placeholder="As in AhKh vs QQ+,AK on Jh8h2c" />
        <DealTable editing={{ editor, fault: answered.fault }} figures="none" mostSeats={2}>
          <Tool label="Swap seats" onClick={swapSeats} />
        </DealTable>
        <Messages notes={read?.notes.deal} />
        {answer && (
          <RangeCalls
            answer={answer}
            stale={stale}
            ranks={table.game.ranks}
            unit={unitOf(answer, ownUnit) || "in prizes"}
            stopped={job.stopped}
          />
        )}
        <section class="panel stack" aria-label="Raising">
          <h2>What about a raise?</h2>
          <div class="spot-raise">
            <Field {...amount("raise")} placeholder={raise && `Bet + ${raise}`} />
            <Field
              {...field("continues")}
              invalid={callsLeft || ofCalls?.unfinished === false}
              describedBy={ofCalls ? "calls-messages" : undefined}
              placeholder={table.game.patterns ? "As in AA,KK" : "As in JJ+,AK"}
              suffix={<RangeButton name="their calling range" onClick={chooseCalls} />}
            />
          </div>
          <Messages id="calls-messages" class={callsLeft ? "left-unfinished" : undefined} {...faultProps(ofCalls)} />
          <Messages id="raise-messages" {...faultIn("raise")} notes={read?.notes.raising} />
          {answer && answer.check.fold_share !== null ? (
            <Choices answer={answer} stale={stale} ownUnit={ownUnit} />
          ) : (
            <p class="small muted">Give the whole amount, with their bet in it. The rest of their range folds.</p>
          )}
        </section>
        {!isWide() && sheet}
        {answer && <ForTheBettor answer={answer} stale={stale} />}
        {answer && (
          <Disclosure title="The working" open>
            <SpotWorking answer={answer} stale={stale} />
          </Disclosure>
        )}
        <div class="row">
          <CopyButton label="Copy link" icon="link" class="small" text={currentUrl} />
          {!hidden && (
            <a class="button small" href={hrefOf(calculator.deal === deal ? calculator : { deal })}>
              Open in the calculator
            </a>
          )}
          <MakeLesson />
        </div>
      </div>
      {isWide() && sheet}
      <Announce
        text={
          answer && !stale && answered.state === "done" ? answer.check.advice : shown?.unfinished ? shown.message : ""
        }
      />
    </Page>
  );
}

/** It replaces the link's other ways to give a raise. Someone who types `raise_to` gets a space for the underscore. */
function raisedTo(whole: string) {
  return { raise: undefined, raise_to: undefined, "raise to": undefined, "raise-to": whole || undefined };
}

const CALL_WITH_SOME = "Call with some";

/** What to do, or with nothing to call the equity. */
function questionOf({ answer, state }: Answered<SpotAnswer>, mayRaise: boolean): Question {
  const final = state === "done" ? answer : undefined;
  if (answer?.check.call === 0) return equityQuestion(editor, final?.check.equity);
  const ranged = editor.table.seats[0]?.reading.kind !== "cards";
  const right = final && (isMixed(final) ? CALL_WITH_SOME : capital(final.check.best));
  const choices = ["Fold", "Call", ...(mayRaise ? ["Raise"] : ranged ? [CALL_WITH_SOME] : [])];
  return { prompt: "What would you do?", choices, right };
}

function messagesOf(name: Option): string {
  return `${PRICE.includes(name) ? "price" : TOURNAMENT.includes(name) ? "tournament" : "raise"}-messages`;
}

function waitingText(state: JobState, stopped: boolean, fault: Fault | undefined, option: Option | undefined): string {
  if (fault?.unfinished) return fault.by === undefined ? fault.message : seeTheField(fault);
  if (option) return `No answer yet. See the message under “${LABELS[option]}”.`;
  if (fault) return "No answer yet. See the message below.";
  if (stopped) return "Stopped.";
  if (state === "loading") return "The engine is loading. You can enter the spot meanwhile.";
  return state === "error" ? "The engine is not running." : "Counting…";
}

/** The calling range was a part of the range that now faces the bet, so it goes in the same step. */
function swapSeats(): void {
  editor.whenRead(placesOf(editor.table), () => {
    const { table, text } = editor;
    editor.step({ ...table, seats: [...table.seats.slice(0, 2).reverse(), ...table.seats.slice(2)] });
    if (editor.text !== text) amendLink({ continues: undefined });
  });
}

/** Opens the range editor, which in Omaha has no grid. */
function RangeButton({ name, onClick }: { name: string; onClick: () => void }) {
  const tool = editor.table.game.patterns ? "Help" : "Grid";
  return (
    <button type="button" class="button small" aria-label={`${tool} for ${name}`} onClick={onClick}>
      {tool}
    </button>
  );
}

/** The grid for the hands that call a raise, which stand in the opponent's seat. */
function CallingRangeSheet({ text, onClose }: { text: string; onClose: () => void }) {
  const { table } = editor;
  const theirs = table.seats[1];
  const body = useRef<HTMLDivElement>(null);
  useEffect(() => body.current?.querySelector<HTMLElement>('[role="grid"] [tabindex="0"]')?.focus(), []);
  return (
    <Sheet title={LABELS.continues} open tall={!table.game.patterns} onClose={onClose}>
      <div ref={body}>
        <RangeEditor
          game={table.game}
          deal={dealText(theirs ? withText(table, theirs.id, text) : table)}
          row={1}
          draft={callingRange}
          within={theirs?.text ?? ""}
        />
      </div>
    </Sheet>
  );
}
