import { SeatName } from "../../deal/SeatChoice";
import type { Answer, SeatResult } from "../../engine/calls";
import { counted, fixed, percent, whole } from "../../lib/format";

/** How the figures follow from the cards, in this deal's own numbers. */
export function Working({ answer }: { answer: Answer }) {
  const { players, working, deals } = answer;
  const { deck, held, board, dead, unseen } = working;
  const where = [held && `${held} in the seats`, board && `${board} on the board`, dead && `${dead} dead`].filter(
    Boolean,
  );
  const rounded = players.reduce((sum, player) => sum + Number.parseFloat(percent(player.equity)), 0);

  const sums = (sum: (player: SeatResult) => string) =>
    players.map((player) => (
      <Sum key={player.row} seat={player}>
        {sum(player)}
      </Sum>
    ));
  return (
    <ol class="with-markers stack working">
      <li>
        {where.length > 0 ? `Cards out: ${where.join(", ")}.` : "No card is out."}
        <Sum>{`${deck} − ${deck - unseen} = ${unseen} unseen`}</Sum>
      </li>
      <RunOuts answer={answer} />
      <li>
        Equity is a seat’s wins, plus its share of the splits, over all the{" "}
        {working.seatings === 1 && working.stub === unseen ? "run-outs" : "deals"}.
        {sums(
          (player) =>
            `(${counted(player.wins, "win")} + ${splits(player)}) / ${whole(deals)} = ${percent(player.equity)}`,
        )}
      </li>
      {working.in_groups && (
        <li>
          These ranges seldom fit together, so the deals were drawn in groups. The standard error comes from the spread
          between the groups.
          {sums((player) => percent(player.standard_error, 3))}
        </li>
      )}
      {answer.method === "simulated" && !working.in_groups && (
        <li>
          The standard error is the spread of a seat’s share of the pot over the n deals, divided by √n. For an equity p
          it is at most √(p(1 − p) / n), and split pots make it smaller.
          {sums(
            (player) =>
              `${percent(player.standard_error, 3)} ≤ √(${fixed(player.equity, 4)} × ${fixed(1 - player.equity, 4)} / ${whole(deals)}) = ${percent(player.error_bound, 3)}`,
          )}
        </li>
      )}
      <li>
        As a check, the equities sum to the whole pot{Math.abs(rounded - 100) > 0.001 && " before they are rounded"}.
        <Sum>{`${players.map((player) => percent(player.equity)).join(" + ")} = ${whole(100 * working.total)}%`}</Sum>
      </li>
    </ol>
  );
}

function RunOuts({ answer: { working, deals, seed } }: { answer: Answer }) {
  const { stub, unseen, to_come, run_outs, seatings, weighted } = working;
  const coming = to_come ? `The board needs ${counted(to_come, "more card")}` : "The board is complete";
  return (
    <>
      <li>
        {stub === unseen ? coming : `The unknown hands take ${unseen - stub} more, which leaves ${stub}. ${coming}`}
        {to_come > 1 ? ", in any order." : "."}
        {to_come > 0 && <Sum>{`C(${stub}, ${to_come}) = ${counted(run_outs, "run-out")}`}</Sum>}
      </li>
      {seatings === null ? (
        <li>
          {whole(deals)} deals were drawn at random, with seed {seed}. The same link draws the same deals.
        </li>
      ) : (
        stub !== unseen && (
          <li>
            The hands can be dealt in {counted(seatings, "way")} that use no card twice
            {weighted && ", each counted by its weight"}.
            {to_come > 0 && <Sum>{`${whole(seatings)} × ${whole(run_outs)} = ${counted(deals, "deal")}`}</Sum>}
          </li>
        )
      )}
    </>
  );
}

function Sum({ seat, children }: { seat?: SeatResult; children: string }) {
  return (
    <span class="sum">
      {seat && <SeatName seat={seat} />} <span>{children}</span>
    </span>
  );
}

function splits({ split_share: share, ties }: SeatResult): string {
  const amount = share > 1 && share < 10_000 && !Number.isInteger(share) ? fixed(share).replace(",", "") : whole(share);
  return `${amount} from ${counted(ties, "split")}`;
}
