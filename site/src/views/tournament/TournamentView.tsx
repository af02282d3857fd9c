import "./tournament.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Announce } from "../../components/Announce";
import { Choice } from "../../components/Choice";
import { CopyButton } from "../../components/CopyButton";
import { Field, Messages } from "../../components/Field";
import { ListField, UsualPrizes } from "../../components/ListField";
import { Page } from "../../components/Page";
import { Progress } from "../../components/Progress";
import { Select } from "../../components/Select";
import { type Job, type JobState, overallState, useEngine } from "../../engine";
import type { Refusal } from "../../engine/calls";
import { HOLDEM } from "../../engine/games";
import { allOf } from "../../engine/refusals";
import { amendLink, currentUrl, linkParams, setLink } from "../../link";
import { GainGrid } from "../../ranges/GainGrid";
import { actionOf, adviceOf, Ranges } from "./Answer";
import { BIG_BLIND_ANTE, choiceAmong, OPENING, OTHER_SPELLINGS, optionsOf } from "./options";
import { WorthTable } from "./WorthTable";

/** The engine's refusals name the fields as the link does. */
const LABELS = {
  stacks: "Stacks",
  players: "Players",
  hand: "Hand",
  blinds: "Blinds",
  ante: "Ante",
  payouts: "Prizes",
};
type Option = keyof typeof LABELS;
const ABOVE_THE_GRID: readonly Option[] = ["stacks", "players", "hand"];

const WORTH_BELOW = "What each stack is worth is below.";
const PLAYERS = [..."23456789"];
const COUNTS = [
  { value: "chips", label: "Chips" },
  { value: "prizes", label: "Prizes" },
];
const PAYERS = [
  { value: "ante", label: "Each player" },
  { value: BIG_BLIND_ANTE, label: "Big blind" },
];

export function TournamentView() {
  const params = linkParams();
  const options = optionsOf(params);
  const { stacks, players, blinds, ante, bigBlindAnte, payouts, inPrizes, hand } = options;
  useLayoutEffect(() => {
    const respelled = Object.fromEntries(OTHER_SPELLINGS.map((name) => [name, undefined]));
    amendLink({ stacks, players: players || undefined, blinds, ...respelled, [BIG_BLIND_ANTE]: bigBlindAnte });
  }, [params]);
  const [focused, setFocused] = useState<Option>();

  const table = { stacks, players, blinds };
  const amounts = { ante, big_blind_ante: bigBlindAnte ?? "", payouts: inPrizes ? payouts : "" };
  const pushJob = useEngine("tournament.push", { ...table, ...amounts });
  const worthJob = useEngine("tournament.worth", payouts.trim() ? { ...table, payouts } : null);
  const seatsJob = useEngine("tournament.seats", table);
  const handJob = useEngine("tournament.hand", hand.trim() ? { text: hand } : null);

  // Too many for one table is no mistake in someone who has come for the worth of the stacks.
  const worthOnly = seatsJob.value?.one_table === false && payouts.trim() !== "";
  const jobs: Job<unknown>[] = [seatsJob, ...(worthOnly ? [] : [pushJob]), ...(payouts.trim() ? [worthJob] : [])];
  if (hand.trim()) jobs.push(handJob);
  const refusals = useRefusals(jobs).map((it) => ({ ...it, unfinished: it.unfinished && it.where === focused }));
  const state = stateOf(jobs, refusals);
  const refusalsIn = (above: boolean) =>
    refusals.filter(({ where }) => ABOVE_THE_GRID.includes(where as Option) === above);

  const seats = seatsJob.last;
  const { seat, against, earlier, mustCall } = choiceAmong(seats?.one_table ? seats.names : [], options);
  const charts = worthOnly ? undefined : shownOf(pushJob);
  const chart = charts?.charts.find((it) => it.seat === seat && it.against === (against ?? null));
  const chosen = handJob.value ?? (chart && Object.hasOwn(chart.hands, hand) ? hand : undefined);
  // A hint comes and goes with each key, so it takes the answer's place and moves nothing.
  const hint = refusalsIn(true).find(({ unfinished }) => unfinished)?.message;
  const advice = !hint && charts && chart && adviceOf({ charts, chart, hand: chosen });
  const stale = pushJob.value === undefined;
  const worth = shownOf(worthJob);

  const antePayer = bigBlindAnte === undefined || ante ? "ante" : BIG_BLIND_ANTE;
  const values = { stacks, players, hand, blinds, ante: ante || (bigBlindAnte ?? ""), payouts };
  function type(name: Option, text: string) {
    if (name === "ante" && antePayer !== "ante") setLink({ [antePayer]: text }, "typing");
    else if (name === "payouts") setLink({ payouts: text || undefined, count: undefined }, "typing");
    else setLink({ [name]: text || (name === "stacks" || name === "blinds" ? "" : undefined) }, "typing");
  }
  function field(name: Option) {
    const refusal = refusals.find(({ where }) => where === name);
    return {
      label: LABELS[name],
      value: values[name],
      invalid: refusal && !refusal.unfinished,
      describedBy: refusal && (ABOVE_THE_GRID.includes(name) ? "question-messages" : "structure-messages"),
      onInput: (text: string) => type(name, text),
      onFocus: () => setFocused(name),
      onBlur: () => setFocused(undefined),
    };
  }
  function count(what: string) {
    const usual = (seats?.names.length ?? 0) > 3 ? "50,30,20" : "65,35";
    setLink(what === "chips" ? { count: what } : { count: undefined, payouts: payouts.trim() ? payouts : usual });
  }
  function payAnte(payer: string) {
    const paid = payer === "ante" ? { ante: values.ante || undefined } : { [BIG_BLIND_ANTE]: values.ante };
    setLink({ ante: undefined, [BIG_BLIND_ANTE]: undefined, ...paid });
  }

  const noted = seatsJob.error ? [] : (seats?.notes ?? []);
  const onAmounts = [...(charts?.notes ?? []), ...(worth?.notes ?? [])].filter((note) => !noted.includes(note));
  const unsettled = pushJob.state === "done" && charts?.unsettled_note;
  const waiting = hint ?? waitingText(state, refusals[0], worthOnly, worth !== undefined);

  return (
    <Page title="Tournament" state={state} holdHeight={!chart && state !== "done"} hideTitle wide class="tournament">
      <div class="stack tournament-question">
        <section class={`panel tournament-answer${stale ? " stale" : ""}`} aria-label="Answer">
          <p class={`advice ${advice && !stale ? advice.tone : ""}`} data-testid="advice">
            {advice ? (
              <>
                <strong>{advice.verdict}</strong> {advice.reason}
              </>
            ) : (
              waiting
            )}
          </p>
          {pushJob.state === "working" && pushJob.progress !== undefined && (
            <Progress value={pushJob.progress} label="Sharpening the ranges" />
          )}
        </section>
        <div class="tournament-fields">
          <ListField {...field("stacks")} amounts={{ preset: OPENING.stacks }} placeholder="12, or each: 12,40,20,3" />
          <Select
            label={LABELS.players}
            value={seats?.listed ? String(seats.names.length) : players}
            options={seats?.listed ? [] : PLAYERS.map((it) => ({ value: it, label: it }))}
            onChange={(it) => setLink({ players: it })}
          />
          <Select
            label="Position"
            value={seat ?? ""}
            options={seats?.one_table ? seats.names.map((name) => ({ value: name, label: name })) : []}
            onChange={(name) => setLink({ seat: name, against: undefined })}
          />
          <Select
            label="Facing"
            value={against ?? ""}
            options={[
              ...(mustCall ? [] : [{ value: "", label: "Folds" }]),
              ...earlier.map((name) => ({ value: name, label: `${name} all in` })),
            ]}
            onChange={(name) => setLink({ seat, against: name || undefined })}
          />
          <Field {...field("hand")} placeholder="K7o" />
        </div>
        <Messages id="question-messages" refusals={refusalsIn(true).filter((it) => !it.unfinished)} notes={noted} />
      </div>
      {!worthOnly && (
        <div class={`stack tournament-chart${stale ? " stale" : ""}`}>
          <div class="row">
            <Choice label="Count" value={inPrizes ? "prizes" : "chips"} options={COUNTS} onChange={count} />
            <span class="small muted">{charts && `Gain over folding, in ${charts.unit}`}</span>
          </div>
          <Messages notes={[chart?.deep && charts?.deep_note, unsettled].filter((note) => typeof note === "string")} />
          <GainGrid
            ranks={HOLDEM.ranks}
            hands={chart?.hands}
            action={actionOf(chart)}
            decimals={charts?.decimals ?? 0}
            chosen={chosen}
            onChoose={(name) => setLink({ hand: name }, "typing")}
          />
          <p class="small muted" data-testid="method">
            {charts && `${pushJob.state === "done" ? "" : "Still sharpening. "}${charts.model} `}
            {!chart?.deep && charts?.deep_note}
          </p>
        </div>
      )}
      <div class="stack tournament-rest">
        <section class="panel stack" aria-label="Blinds and prizes">
          <div class="tournament-blinds">
            <Field {...field("blinds")} amounts={{ preset: OPENING.blinds }} placeholder="0.5,1" />
            <Field {...field("ante")} placeholder="0" inputMode="decimal" />
            <Choice label="Ante paid by" showLabel value={antePayer} options={PAYERS} onChange={payAnte} />
          </div>
          <ListField {...field("payouts")} placeholder="From first place down: 50,30,20" />
          <Messages id="structure-messages" refusals={refusalsIn(false)} notes={onAmounts} />
          <UsualPrizes
            payouts={payouts}
            players={seats?.names.length}
            onPick={(usual) => setLink({ payouts: usual, count: undefined })}
          />
          <p class="small muted">
            Give one stack for all, or list them in order of action: the last two are the small and the big blind. They
            are before the blinds and antes, and in the same unit. With prizes, you also see what each is worth.
          </p>
        </section>
        {worth && <WorthTable worth={worth} stale={!worthJob.value} />}
        {charts && chart && (
          <Ranges
            charts={charts}
            shown={chart}
            onShow={(it) => {
              setLink({ seat: it.seat, against: it.against ?? undefined });
              document.querySelector(".tournament-chart")?.scrollIntoView({ block: "nearest" });
            }}
          />
        )}
        <div class="row">
          <CopyButton label="Copy link" icon="link" class="small" text={currentUrl} />
        </div>
      </div>
      <Announce text={advice && state === "done" ? `${advice.verdict} ${advice.reason}` : (hint ?? "")} />
    </Page>
  );
}

/** The last answer stays, dimmed, only while the next is on its way. */
function shownOf<T>(job: Job<T>): T | undefined {
  return job.state === "working" ? job.last : job.value;
}

/** A job's refusal stays until the engine has spoken again, so that the fields below its message keep still. */
function useRefusals(jobs: readonly Job<unknown>[]): Refusal[] {
  const said = useRef<Refusal[]>([]);
  const silent = jobs.some((job) => job.state === "working" && job.progress === undefined && job.value === undefined);
  const all = jobs.flatMap((job) => allOf(job.error));
  if (!silent) said.current = all.filter((it, at) => all.findIndex(({ where }) => where === it.where) === at);
  return said.current;
}

/** Unfinished text is an error once its field has been left. */
function stateOf(jobs: readonly Job<unknown>[], refusals: readonly Refusal[]): JobState {
  if (jobs.some((job) => job.state === "working")) return "working";
  return refusals.some((refusal) => !refusal.unfinished) ? "error" : overallState(...jobs);
}

function waitingText(state: JobState, refusal: Refusal | undefined, worthOnly: boolean, valued: boolean): string {
  if (refusal) {
    const see = `See the message under “${LABELS[refusal.where as Option]}”.`;
    return valued ? `No push or fold yet. ${see} ${WORTH_BELOW}` : `No answer yet. ${see}`;
  }
  if (worthOnly) return `That is more than one table, so there is no push or fold. ${WORTH_BELOW}`;
  if (state === "loading") return "The engine is loading. You can enter the table meanwhile.";
  return state === "error" ? "The engine is not running." : "Solving…";
}
