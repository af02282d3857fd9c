import "./matchups.css";
import type { ComponentChildren } from "preact";
import { Announce } from "../../components/Announce";
import { Bar } from "../../components/Bar";
import { Cards } from "../../components/Card";
import { Page } from "../../components/Page";
import { useEngine } from "../../engine";
import type { MatchupRow } from "../../engine/calls";
import { counted, percent } from "../../lib/format";
import { hrefOf } from "../../link";

export function MatchupsView() {
  const job = useEngine("learn.matchups", {});
  const all = job.value ?? [];
  const group = (name: MatchupRow["group"]) => all.filter((matchup) => matchup.group === name);
  return (
    <Page
      title="Matchups"
      state={job.state}
      lead="Each hand’s equity over every board. Choose one to open it in the calculator."
      wide
    >
      <Group title="Heads-up before the flop" matchups={group("headsUp")}>
        The same few all-ins come up again and again. A pair against two overcards is close to even, and a hand that
        shares its best card with a better one is far behind.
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
    <section class="stack matchup-group">
      <h2>{title}</h2>
      <p class="prose">{children}</p>
      <ul class="matchups">
        {matchups.map((matchup) => (
          <MatchupItem key={matchup.deal} matchup={matchup} />
        ))}
      </ul>
    </section>
  );
}

function MatchupItem({ matchup }: { matchup: MatchupRow }) {
  const { name, deal, hands, board, street, counted: figures } = matchup;
  return (
    <li class="matchup panel">
      <h3>
        <a href={hrefOf({ deal })}>{name}</a>
      </h3>
      <ul class="stack matchup-hands">
        {hands.map((hand, seat) => {
          const equity = figures?.equities[seat];
          return (
            <li key={hand} class={seat === figures?.favourite ? "favourite" : undefined}>
              <Cards cards={hand} size="s" />
              <span class="num">{equity === undefined ? "…" : percent(equity, 1)}</span>
              <Bar value={equity ?? 0} />
            </li>
          );
        })}
      </ul>
      <p class="row muted small">
        {board && (
          <span class="matchup-board">
            on <Cards cards={board} size="s" />
          </span>
        )}
        <span>
          {street}
          {figures && ` · ${counted(figures.boards, "board")} · favourite ${hands[figures.favourite]}`}
        </span>
      </p>
    </li>
  );
}
