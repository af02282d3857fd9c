import "./table.css";
import "./panels.css";
import { useLayoutEffect } from "preact/hooks";
import { Announce } from "../../components/Announce";
import { CopyButton } from "../../components/CopyButton";
import { Messages } from "../../components/Field";
import { Page } from "../../components/Page";
import { ChooserSheet } from "../../deal/ChooserSheet";
import { DealEditor } from "../../deal/editor";
import { equityQuestion, Lesson, MakeLesson, withheld } from "../../deal/Lesson";
import { DealField } from "../../deal/Places";
import { FLOP, hasSidePots, openingDeal } from "../../deal/table";
import { useAnswer } from "../../deal/useAnswer";
import { useEngine } from "../../engine";
import { amendLink, currentUrl, hrefOf, lastParams, linkParams, setLink } from "../../link";
import { figuresHidden } from "../../link/lesson";
import { DealTable } from "./DealTable";
import { ShowdownPanel, WinsWith } from "./Endings";
import { NextCard } from "./NextCard";
import { Panel, useFollowing } from "./Panel";
import { Pots } from "./Pots";
import { Simulation, Status } from "./Status";
import { StreetByStreet } from "./StreetByStreet";
import { useAmounts } from "./useAmounts";
import { Working } from "./Working";
import { forumText, spoken } from "./wording";

const editor = new DealEditor({ kind: "deal", opening: openingDeal(), sidePots: true });

export function CalculatorView() {
  const params = linkParams();
  const { method, deals, seed, stakes = "", folded = "", pot = "" } = params;
  const deal = editor.text;
  useLayoutEffect(() => amendLink({ deal }), [params]);

  const chips = hasSidePots(params) ? { stakes, folded, pot } : undefined;
  const job = useEngine("calculator.answer", { deal, method, deals, seed, ...chips });
  const counted = useAnswer(editor, job);
  const amounts = useAmounts(editor, chips, counted.answer);
  const answered = withheld(counted);
  const { answer, stale, fault } = answered;
  const final = answered.state === "done" ? answer : undefined;
  const later = useFollowing({ answer, stale }, stale && answered.state === "working");
  const panel = later.answer && !figuresHidden() ? { answer: later.answer, stale: later.stale } : undefined;

  const refusal = counted.state === "done" ? counted.answer?.chips_refusal : undefined;
  const settled = refusal ? (refusal.unfinished ? "incomplete" : "error") : answered.state;
  const wrong = fault?.unfinished === false ? fault : undefined;
  // The other views would show the figures.
  const leadsOn = editor.table.seats.length === 2 && !figuresHidden();
  const { board = 0, to_come = 0 } = panel?.answer.working ?? {};

  return (
    <Page
      title="Equity calculator"
      state={later.answer === answer && !amounts.working ? settled : "working"}
      holdHeight={!panel && !figuresHidden() && (answered.state === "working" || editor.source.value !== undefined)}
      hideTitle
      wide
      class="calculator"
    >
      <Lesson question={equityQuestion(editor, final?.players[0]?.equity)} />
      <div class="deal-line">
        <DealField
          editor={editor}
          describedBy="deal-status"
          placeholder="As in AhKh vs JsTc on Jh8h2c"
          invalid={wrong && wrong.by === undefined}
        />
        <Status job={job} answered={counted} />
      </div>
      <div class="stack">
        <DealTable editing={{ editor, fault }} amounts={amounts} answer={answer} stale={stale} />
        <Messages notes={fault ? [] : counted.answer?.notes} />
        {wrong && ["method", "deals", "seed"].includes(wrong.where ?? "") && (
          <p>
            <button
              type="button"
              class="button small"
              onClick={() => setLink({ method: undefined, deals: undefined, seed: undefined })}
            >
              Reset the link’s options
            </button>
          </p>
        )}
        {answer?.simulating && <Simulation answer={answer} />}
        {answer?.showdown && <ShowdownPanel answer={answer} showdown={answer.showdown} stale={stale} />}
        {editor.table.sidePots && <Pots editor={editor} amounts={amounts} answer={answer} stale={stale} />}
        <div class="row">
          <CopyButton
            label="Copy result"
            class="small"
            disabled={!final}
            text={() => (final ? forumText(final, currentUrl()) : "")}
          />
          {leadsOn && !editor.table.game.patterns && (
            <a class="button small" href={hrefOf({ view: "ranges", deal })}>
              Study the ranges
            </a>
          )}
          {leadsOn && (
            <a class="button small" href={spotCheckOf(deal)}>
              Check a call
            </a>
          )}
          <MakeLesson />
        </div>
        {panel && !panel.answer.showdown && (
          <>
            <Panel title="What each hand wins with" {...panel}>
              {(shown) => <WinsWith answer={shown} />}
            </Panel>
            <Panel title="The working" {...panel}>
              {(shown) => <Working answer={shown} />}
            </Panel>
          </>
        )}
      </div>
      <div class="stack side-column">
        <ChooserSheet editor={editor} />
        {panel && board >= FLOP && (
          <Panel title="Street by street" {...panel}>
            {(shown, wanted) => <StreetByStreet answer={shown} wanted={wanted} />}
          </Panel>
        )}
        {panel && board >= FLOP && to_come > 0 && (
          <Panel title="Next card" {...panel}>
            {(shown, wanted) => (
              <NextCard answer={shown} wanted={wanted} onDeal={(card) => editor.chooser.dealNext(card)} />
            )}
          </Panel>
        )}
      </div>
      <Terms split={editor.table.game.low_half} />
      <Announce text={final ? spoken(final) : fault?.unfinished ? fault.message : ""} />
    </Page>
  );
}

/** The amounts that were last in the spot check stay. Its raise and calling range are of one deal only. */
function spotCheckOf(deal: string): string {
  const last = lastParams("spot");
  const { view, pot, bet, call } = last;
  return hrefOf(last.deal === deal ? last : { view, deal, pot, bet, call });
}

function Terms({ split }: { split: boolean }) {
  return (
    <section class="terms" aria-label="What the figures mean">
      <dl>
        <div>
          <dt>{split ? "Scoop" : "Win"}</dt>
          <dd>How often a seat takes the whole pot.</dd>
        </div>
        <div>
          <dt>{split ? "Part" : "Tie"}</dt>
          <dd>How often it splits the pot with other seats.</dd>
        </div>
        {split && (
          <div>
            <dt>High, low</dt>
            <dd>How often it has the best high hand, or the best low, alone or with others.</dd>
          </div>
        )}
        <div>
          <dt>Equity</dt>
          <dd>Its share of the pot in the long run: the wins, plus its part of each split.</dd>
        </div>
        <div>
          <dt>Standard error</dt>
          <dd>How far a simulated equity tends to stray: 19 times in 20 the truth is within two of them.</dd>
        </div>
      </dl>
      <p>Equity assumes that there is no more betting, and that the seats hold these very hands or ranges.</p>
    </section>
  );
}
