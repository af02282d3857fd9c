import "./table.css";
import "./panels.css";
import { useLayoutEffect } from "preact/hooks";
import { Announce } from "../../components/Announce";
import { CopyButton } from "../../components/CopyButton";
import { Field, Messages } from "../../components/Field";
import { Page, type PageState } from "../../components/Page";
import { useWide } from "../../components/useWide";
import { useEngine } from "../../engine";
import { amendLink, currentUrl, hrefOf, linkParams, setLink } from "../../link";
import { ChooserSheet } from "./ChooserSheet";
import { faultOf, renumbered } from "./fault";
import { NextCard } from "./NextCard";
import { Pots } from "./Pots";
import { ShowdownPanel } from "./ShowdownPanel";
import { Simulation } from "./Simulation";
import { Status } from "./Status";
import { StreetByStreet } from "./StreetByStreet";
import { Study } from "./Study";
import { splitStakes } from "./stakes";
import { Table } from "./Table";
import { Terms } from "./Terms";
import { useChooser } from "./useChooser";
import { useDraft } from "./useDraft";
import { useFollowing } from "./useFollowing";
import { WinsWith } from "./WinsWith";
import { Working } from "./Working";
import { forumText, spoken } from "./wording";

const OPENING_DEAL = "AhKh vs JsTc on Jh8h2c";

export function CalculatorView() {
  const params = linkParams();
  const { deal = OPENING_DEAL, method, deals, seed, stakes, folded, pot } = params;
  useLayoutEffect(() => {
    if (params.deal === undefined) amendLink({ deal });
  }, [params]);

  const chips = stakes === undefined ? {} : { stakes: splitStakes(stakes), folded, pot };
  const draft = useDraft(deal, params);
  const job = useEngine("calculator.answer", { deal, method, deals, seed, ...chips });
  const chooser = useChooser(draft.readings);
  const wide = useWide();
  // A deal that came whole, from its field or a link, has no slot in focus.
  useLayoutEffect(() => {
    if (draft.source === undefined) chooser.reset();
  }, [deal]);

  const fault = job.error && faultOf(job.error, draft);
  const blank = deal.trim() === "" || (fault && !fault.unfinished);
  const answer = blank ? undefined : job.last;
  const stale = job.value === undefined;
  const final = job.state === "done" ? job.value : undefined;
  const refusal = fault ?? final?.chips_refusal;
  const settled: PageState = refusal ? (refusal.unfinished ? "incomplete" : "error") : job.state;
  const study = useFollowing({ answer, stale }, stale && job.state === "working");
  const state = draft.ready && study.answer === answer ? settled : "working";

  return (
    <Page title="Equity calculator" state={state} hideTitle wide class="calculator">
      <div class="deal-line">
        <Field
          label="Deal"
          hideLabel
          testId="deal"
          describedBy="deal-status"
          value={deal}
          placeholder={`As in ${OPENING_DEAL}`}
          invalid={fault && !fault.unfinished && !fault.inPlace}
          onInput={draft.setWhole}
          onFocus={chooser.close}
          suffix={<CopyButton label="Copy link" icon="link" class="copy-link" text={currentUrl} />}
        />
        <Status job={job} fault={fault} />
      </div>
      <div class="stack">
        <Table editing={{ draft, chooser, choosing: wide || chooser.open, fault }} answer={answer} stale={stale} />
        <Messages notes={fault ? [] : answer?.notes.map((note) => renumbered(note, draft))} />
        {fault && fault.place === undefined && !fault.unfinished && (method ?? deals ?? seed) !== undefined && (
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
        {answer?.simulating && <Simulation answer={answer} deals={deals} />}
        {study.answer?.showdown && (
          <div class={study.stale ? "stale" : undefined}>
            <ShowdownPanel showdown={study.answer.showdown} players={study.answer.players} />
          </div>
        )}
        {draft.stakes && <Pots params={params} draft={draft} answer={answer} stale={stale} />}
        <div class="row">
          <CopyButton
            label="Copy result"
            class="small"
            disabled={!final}
            text={() => (final ? forumText(final, currentUrl()) : "")}
          />
          {draft.parts.seats.length === 2 && (
            <a class="button small" href={hrefOf({ view: "spot", deal })}>
              Check a call
            </a>
          )}
        </div>
        <Study title="What each hand wins with" {...study}>
          {(shown) => <WinsWith answer={shown} />}
        </Study>
        <Study title="The working" {...study}>
          {(shown) => <Working answer={shown} />}
        </Study>
      </div>
      <div class="stack side-column">
        <ChooserSheet draft={draft} chooser={chooser} />
        <Study title="Street by street" {...study}>
          {(shown, wanted) => <StreetByStreet answer={shown} wanted={wanted} />}
        </Study>
        <Study title="Next card" {...study}>
          {(shown, wanted) => (
            <NextCard
              answer={shown}
              wanted={wanted}
              onDeal={(card) => draft.put({ place: "board", index: shown.working.board }, card)}
            />
          )}
        </Study>
      </div>
      <Terms />
      <Announce text={final ? spoken(final) : fault?.unfinished ? fault.message : ""} />
    </Page>
  );
}
