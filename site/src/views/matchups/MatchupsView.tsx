import "./matchups.css";
import type { ComponentChildren } from "preact";
import { Announce } from "../../components/Announce";
import { Bar } from "../../components/Bar";
import { Cards } from "../../components/Card";
import { Disclosure } from "../../components/Disclosure";
import { Page } from "../../components/Page";
import { useEngine } from "../../engine";
import type { MatchupRow } from "../../engine/calls";
import { counted, percent, seatStyle } from "../../lib/format";
import { hrefOf } from "../../link";

export function MatchupsView() {
  const job = useEngine("learn.matchups", {});
  const all = job.value ?? [];
  const group = (name: MatchupRow["group"]) => all.filter((matchup) => matchup.group === name);
  return (
    <Page title="Matchups" state={job.state}>
      <Group title="Heads-up before the flop" matchups={group("headsUp")}>
        A pair against two overcards is close to even, and a hand that shares its best card with a better one is far
        behind.
      </Group>
      <Group title="What suits change" matchups={group("suits")}>
        The ranks are the same in both. Two cards of one suit make more flushes, which is worth a few points and no
        more.
      </Group>
      <Group title="Three or more hands" matchups={group("multiWay")}>
        Each extra hand takes equity from the favourite, which can lead and still lose more often than it wins. Hands
        that share ranks or suits take each other’s outs.
      </Group>
      <Announce text={job.state === "done" ? `${counted(all.length, "matchup")} counted exactly.` : ""} />
    </Page>
  );
}

interface GroupProps {
  title: string;
  matchups: readonly MatchupRow[];
  children: ComponentChildren;
}

function Group({ title, matchups, children }: GroupProps) {
  if (matchups.length === 0) return null;
  return (
    <Disclosure title={title} open>
      <ul class="gallery">
        {matchups.map((matchup) => (
          <MatchupItem key={matchup.deal} matchup={matchup} />
        ))}
      </ul>
      <p class="prose muted small">{children}</p>
    </Disclosure>
  );
}

function MatchupItem({ matchup }: { matchup: MatchupRow }) {
  const { name, deal, hands, board, counted: figures } = matchup;
  return (
    <li class="stack tight matchup">
      <h3>
        <a href={hrefOf({ deal })}>{name}</a>
      </h3>
      {board && (
        <p class="muted small">
          On <Cards cards={board} size="s" />
        </p>
      )}
      <ul class="stack tight matchup-hands">
        {hands.map((hand, seat) => {
          const equity = figures?.equities[seat];
          return (
            <li key={hand} style={seatStyle(seat)} class={seat === figures?.favourite ? "strong favourite" : undefined}>
              <Cards cards={hand} size="s" />
              <span class="num">{equity === undefined ? "…" : percent(equity, 1)}</span>
              <Bar value={equity ?? 0} />
            </li>
          );
        })}
      </ul>
    </li>
  );
}
