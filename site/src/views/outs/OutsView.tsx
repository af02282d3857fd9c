import "./outs.css";
import { Announce } from "../../components/Announce";
import { Field, faultProps, Messages } from "../../components/Field";
import { Page } from "../../components/Page";
import { overallState, useEngine } from "../../engine";
import type { Chance, Draw } from "../../engine/calls";
import { counted, percent } from "../../lib/format";
import { linkParams, setLink } from "../../link";
import { CommonDraws, largest_bet } from "./CommonDraws";
import { NotEquity } from "./NotEquity";
import { OutsChart, OutsTable } from "./OutsTable";

const ON_THE_FLOP = "47";
const ON_THE_TURN = 46;

export function OutsView() {
  const { outs = "15", unseen = ON_THE_FLOP } = linkParams();
  const table = useEngine("learn.outs_table", { chosen: outs, unseen });
  const draws = useEngine("learn.draws", {});
  const { error, last } = table;
  const stale = table.value ? "" : " stale";
  const field = (name: string, label: string, value: string) => (
    <Field
      label={label}
      value={value}
      inputMode="numeric"
      invalid={error?.where === name && !error.unfinished}
      onInput={(text) => setLink({ [name]: text }, "typing")}
    />
  );
  return (
    <Page
      title="Outs"
      state={overallState(table, draws)}
      lead="An out is a card that would put you ahead. How often does one come?"
      wide
    >
      <section class="panel outs-asked" aria-label="Your draw">
        <div class="stack">
          <div class="outs-pair">
            {field("outs", "Outs", outs)}
            {field("unseen", "Unseen cards", unseen)}
          </div>
          <Messages {...faultProps(error)} />
          <p class="muted small">
            {last?.chosen.unseen === ON_THE_TURN
              ? "On the turn, read the next card alone: “by the river” is for two cards to come."
              : `${ON_THE_FLOP} are unseen on the flop, ${ON_THE_TURN} on the turn.`}
          </p>
        </div>
        <dl class={`outs-pair${stale}`}>
          <Answer label="Next card" rule={2} chance={last?.chosen.next_card} testId="next-card" />
          <Answer label="By the river" rule={4} chance={last?.chosen.by_river} testId="by-river" />
        </dl>
      </section>
      <section class="stack outs-section">
        <h2>The rules of 2 and 4</h2>
        <p class="prose">
          At the table, double your outs for the chance on the next card, and take four times for two cards. The rule of
          2 runs a little low. The rule of 4 is close for small draws and too hopeful for large ones, because it counts
          twice the run-outs in which both cards hit.
        </p>
        {last && (
          <div class={`columns${stale}`}>
            <OutsChart rows={last.rows} />
            <OutsTable rows={last.rows} chosen={last.chosen.outs} />
          </div>
        )}
      </section>
      {draws.value && <CommonDraws draws={draws.value.common} />}
      {draws.value && <NotEquity lesson={draws.value.lesson} />}
      <Announce text={table.value ? spoken(table.value.chosen) : ""} />
    </Page>
  );
}

interface AnswerProps {
  label: string;
  rule: number;
  chance?: Chance;
  testId: string;
}

function Answer({ label, rule, chance, testId }: AnswerProps) {
  return (
    <div class="outs-answer">
      <dt>{label}</dt>
      <dd class="outs-figure" data-testid={testId}>
        {chance ? percent(chance.exact, 1) : "–"}
      </dd>
      <dd>
        Rule of {rule}: {chance ? percent(chance.rule, 0) : "–"}
      </dd>
      <dd>Can call {chance ? largest_bet(chance) : "–"}</dd>
    </div>
  );
}

function spoken({ outs, unseen, next_card, by_river }: Draw): string {
  const chances = `${percent(next_card.exact, 1)} on the next card, ${percent(by_river.exact, 1)} by the river`;
  return `${counted(outs, "out")} among ${unseen} unseen cards: ${chances}.`;
}
