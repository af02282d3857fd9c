/** The table, the choice that is asked about, and the blinds and prizes. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Amount } from "../../components/Amount";
import { Choice } from "../../components/Choice";
import { Field, Messages } from "../../components/Field";
import { ListField, UsualPrizes } from "../../components/ListField";
import { Select } from "../../components/Select";
import { SmallButton } from "../../components/SmallButton";
import type { Refusal, Seats } from "../../engine/calls";
import { clipped } from "../../lib/format";
import { isWide } from "../../lib/width";
import { setLink } from "../../link";
import { BIG_BLIND_ANTE, choiceAmong, LABELS, OPENING, type Option, type Options } from "./options";

export const OF_THE_TABLE: readonly string[] = ["stacks", "players", "hand"];
/** Each row of fields has its own messages under it. */
const ROWS: Record<string, string> = { hand: "hand", stacks: "stacks", players: "stacks", payouts: "prizes" };
const rowOf = (name: string | null | undefined) => `${ROWS[name ?? ""] ?? "blinds"}-messages`;
const LONG_LIST = 20;
const PLAYERS = [..."23456789"];
const COUNTS = [
  { value: "chips", label: "Chips" },
  { value: "prizes", label: "Prizes" },
];
const PAYERS = [
  { value: "ante", label: "Everyone" },
  { value: BIG_BLIND_ANTE, label: "Big blind" },
];

interface FieldsProps {
  options: Options;
  slots: ComponentChildren;
  seats: Seats | undefined;
  refusals: readonly Refusal[];
  notes: { stacks: readonly string[]; amounts: readonly string[] };
  onFocus: (name: Option | undefined) => void;
}

export function Fields({ options, slots, seats, refusals, notes, onFocus }: FieldsProps) {
  const { stacks, players, blinds, ante, bigBlindAnte, payouts, inPrizes, hand } = options;
  const { seat, against, earlier, mustCall } = choiceAmong(seats, options);
  // Emptied fields stay in sight: if they folded away as they were left, the tap that left them would miss.
  const [wanted, setWanted] = useState<"asked for" | "used">();
  const ofAmounts = refusals.filter(({ where }) => !OF_THE_TABLE.includes(where ?? ""));
  const needed = seats?.one_table === false || ofAmounts.length + notes.amounts.length > 0;
  const shown = refusals.filter((it) => !it.unfinished || ofAmounts.includes(it));
  const under = (name: Option) => shown.filter(({ where }) => rowOf(where) === rowOf(name));
  const longList = seats?.listed && seats.one_table && stacks.length > LONG_LIST ? seats : undefined;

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
      describedBy: refusal && rowOf(name),
      onInput: (text: string) => type(name, text),
      onFocus() {
        onFocus(name);
        if (!OF_THE_TABLE.includes(name)) setWanted("used");
      },
      onBlur: () => onFocus(undefined),
    };
  }
  function count(what: string) {
    const prizes = (seats?.names.length ?? 0) > 3 ? "50,30,20" : "65,35";
    setLink(what === "chips" ? { count: what } : { count: undefined, payouts: payouts.trim() ? payouts : prizes });
  }
  function payAnte(payer: string) {
    const paid = payer === "ante" ? { ante: values.ante || undefined } : { [BIG_BLIND_ANTE]: values.ante };
    setWanted("used");
    setLink({ ante: undefined, [BIG_BLIND_ANTE]: undefined, ...paid });
  }

  return (
    <section class="box table tournament-fields" aria-label="The table">
      <div class="table-fields tournament-hand">
        <span class="cards">{slots}</span>
        <Field {...field("hand")} class="place-field" placeholder="K7o" />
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
        <Messages id={rowOf("hand")} refusals={under("hand")} />
      </div>
      <div class="table-fields">
        <ListField {...field("stacks")} amounts={{ preset: OPENING.stacks }} placeholder="12, or each: 12,40,20,3" />
        {!longList && (
          <Select
            label={LABELS.players}
            value={seats?.listed ? String(seats.names.length) : players}
            options={seats?.listed ? [] : PLAYERS.map((it) => ({ value: it, label: it }))}
            onChange={(it) => setLink({ players: it })}
          />
        )}
        <Messages id={rowOf("stacks")} refusals={under("stacks")} notes={notes.stacks} />
        <p class="row apart small muted" data-testid="stacks">
          {longList?.names.map((name, at) => <Amount key={name} text={`${name} ${longList.stacks[at]}`} />) ??
            "Before blinds. One for all, or a list, BB last."}
        </p>
      </div>
      {isWide() || wanted || needed ? (
        <div class="table-fields">
          <Field
            {...field("blinds")}
            amounts={{ preset: OPENING.blinds }}
            placeholder="0.5,1"
            takeFocus={wanted === "asked for"}
          />
          <Field {...field("ante")} placeholder="0" inputMode="decimal" />
          <Select label="Ante paid by" value={antePayer} options={PAYERS} onChange={payAnte} />
          <Messages id={rowOf("blinds")} refusals={under("blinds")} />
          <ListField {...field("payouts")} placeholder="1st, 2nd…: 50,30,20" />
          <Choice label="Count" value={inPrizes ? "prizes" : "chips"} options={COUNTS} onChange={count} />
          <Messages id={rowOf("payouts")} refusals={under("payouts")} notes={notes.amounts} />
          <UsualPrizes
            payouts={payouts}
            players={seats?.names.length}
            onPick={(prizes) => setLink({ payouts: prizes, count: undefined })}
          />
        </div>
      ) : (
        <p class="table-tools line small muted">
          Blinds {blinds};{" "}
          {values.ante ? `${antePayer === "ante" ? "ante" : "big blind ante"} ${values.ante}` : "no ante"};{" "}
          {inPrizes ? `prizes ${clipped(payouts, LONG_LIST)}` : payouts.trim() ? "prizes not counted" : "no prizes"}
          <SmallButton
            class="quiet"
            aria-label="Change the blinds, ante or prizes"
            onClick={() => setWanted("asked for")}
          >
            Change
          </SmallButton>
        </p>
      )}
    </section>
  );
}
