/** The fields under the deal: the price, a raise, and a tournament's prizes. */

import { useState } from "preact/hooks";
import { Field, faultProps, Messages } from "../../components/Field";
import { ListField, UsualPrizes } from "../../components/ListField";
import { Tool } from "../../deal/DealTable";
import { useEngine } from "../../engine";
import type { Game } from "../../engine/games";
import { whole } from "../../lib/format";
import { type Params, setLink } from "../../link";
import { LABELS, type Option, raisedTo, type Spot } from "./useSpot";

const NO_RAISE = { ...raisedTo(""), continues: undefined };
const NO_PRIZES = { stacks: undefined, payouts: undefined };

interface FieldsProps {
  spot: Spot;
  game: Game;
  onFocus: () => void;
  onChooseCalls: () => void;
}

export function Fields({ spot, game, onFocus, onChooseCalls }: FieldsProps) {
  const { values, onAmounts, focused, ofCalls, onTop, refusalsOf, answered } = spot;
  const { stacks, payouts, continues } = values;
  const players = useEngine("spot.players", stacks.trim() ? { stacks } : null).value;
  // Emptied fields stay in sight: if they folded away as they were left, the tap that left them would miss.
  const [wanted, setWanted] = useState<Record<string, "asked for" | "used" | undefined>>({});
  const raising = Boolean(values.raise || onTop || continues || wanted.raise);
  const inPrizes = Boolean(stacks || payouts || wanted.prizes);
  function toggle(group: string, shown: boolean, without: Params) {
    setWanted({ ...wanted, [group]: shown ? undefined : "asked for" });
    if (shown) setLink({ ...without, guessed: undefined });
    onFocus();
  }

  const field = (name: Option, group: string) => ({
    label: LABELS[name],
    value: values[name],
    invalid: refusalsOf(name).some(({ unfinished }) => !unfinished),
    describedBy: refusalsOf(name).length > 0 ? `${group}-messages` : undefined,
    onInput: (text: string) => spot.type(name, text),
    onFocus() {
      spot.setFocused(name);
      setWanted((now) => ({ ...now, [group]: "used" }));
      onFocus();
    },
    onBlur: () => spot.setFocused(undefined),
  });
  const amount = (name: Option, group = "price") => ({ ...field(name, group), inputMode: "decimal" as const });

  const asksPosted = values.posted || onAmounts?.asks_posted || refusalsOf("posted").length > 0 || focused === "posted";
  const callsLeft = Boolean(ofCalls?.unfinished && continues.trim() && focused !== "continues");
  const tool = game.patterns ? "Help" : "Grid";
  return (
    <>
      <section class="box table" aria-label="Amounts">
        <div class="table-fields">
          <Field {...amount("pot")} />
          <Field {...amount("bet")} />
          <Field {...amount("call")} placeholder={onAmounts && asksPosted ? whole(onAmounts.check.call) : values.bet} />
          {asksPosted && (
            <>
              <Field {...amount("posted")} placeholder={onAmounts?.posted == null ? "" : whole(onAmounts.posted)} />
              <p class="small muted aside">Your blind or bet this round, which is in the pot. Not an ante.</p>
            </>
          )}
          <Messages
            id="price-messages"
            refusals={refusalsOf("pot", "bet", "call", "posted")}
            notes={onAmounts?.notes.price}
          />
          <p class="small muted">The pot is before their bet. In {inPrizes ? "the stacks’ unit" : "bb or money"}.</p>
        </div>
        <div class="table-tools">
          <Tool label="Weigh a raise" pressed={raising} onClick={() => toggle("raise", raising, NO_RAISE)} />
          <Tool label="Tournament prizes" pressed={inPrizes} onClick={() => toggle("prizes", inPrizes, NO_PRIZES)} />
        </div>
      </section>
      {raising && (
        <section class="box table table-fields" aria-label="Raising">
          <Field
            {...amount("raise", "raise")}
            placeholder={onTop ? `Bet + ${onTop}` : "In total"}
            describedBy={refusalsOf("raise").length > 0 ? "raise-messages" : ofCalls ? "calls-messages" : undefined}
            takeFocus={wanted.raise === "asked for"}
          />
          <Field
            {...field("continues", "raise")}
            class="aside"
            invalid={callsLeft || ofCalls?.unfinished === false}
            describedBy={ofCalls ? "calls-messages" : undefined}
            placeholder={game.patterns ? "As in AA,KK" : "As in JJ+,AK"}
            suffix={
              <button
                type="button"
                class="button"
                aria-label={`${tool} for their calling range`}
                onClick={onChooseCalls}
              >
                {tool}
              </button>
            }
          />
          <Messages id="calls-messages" class={callsLeft ? "left-unfinished" : undefined} {...faultProps(ofCalls)} />
          <Messages id="raise-messages" refusals={refusalsOf("raise")} notes={answered.answer?.notes.raising} />
        </section>
      )}
      {inPrizes && (
        <section class="box table table-fields" aria-label="Tournament prizes">
          <ListField
            {...field("stacks", "prizes")}
            placeholder="11,28,20,3"
            describedBy={refusalsOf("stacks").length > 0 ? "stacks-messages" : undefined}
            takeFocus={wanted.prizes === "asked for"}
          />
          <Messages id="stacks-messages" refusals={refusalsOf("stacks")} />
          <p class="small muted">
            Mine, theirs, then the others, after blinds and bets. A shove leaves 0, and is the bet.
          </p>
          <ListField {...field("payouts", "prizes")} placeholder="From first place down: 50,30,20" />
          <Messages id="prizes-messages" refusals={refusalsOf("payouts")} notes={onAmounts?.notes.tournament} />
          <UsualPrizes payouts={payouts} players={players} onPick={(usual) => setLink({ payouts: usual })} />
        </section>
      )}
    </>
  );
}
