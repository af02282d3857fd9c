import "./rankings.css";
import { Announce } from "../../components/Announce";
import { Cards } from "../../components/Card";
import { Choice } from "../../components/Choice";
import { Messages } from "../../components/Field";
import { Figure } from "../../components/Figure";
import { Page } from "../../components/Page";
import { Progress } from "../../components/Progress";
import { useEngine } from "../../engine";
import type { Frequency, RankingRow } from "../../engine/calls";
import { GAMES, HOLDEM } from "../../engine/games";
import { odds, rareShare, whole } from "../../lib/format";
import { hrefOf, linkParams, setLink } from "../../link";

const CHOICES = GAMES.filter(({ patterns }) => !patterns).map(({ name, label }) => ({ value: name, label }));

export function RankingsView() {
  const { game = HOLDEM.name } = linkParams();
  const job = useEngine("learn.rankings", { game });
  const chosen = job.value?.game ?? game;
  const totals = job.value?.totals;
  const counted = totals && `Counted over all ${whole(totals[0])} sets of five cards and ${whole(totals[1])} of seven.`;
  return (
    <Page
      title="Hand rankings"
      state={job.state}
      lead="Best first. A hand is the best five of your seven cards, and suits never break a tie."
      wide
    >
      <Choice
        label="Game"
        value={chosen}
        options={CHOICES}
        onChange={(name) => setLink({ game: name === HOLDEM.name ? undefined : name })}
      />
      {job.error && <Messages error={job.error.message} />}
      <div class="stack rankings-status muted small">
        {counted}
        {!counted && job.state !== "error" && (
          <>
            Counting every hand of five and of seven cards…
            <Progress value={job.progress} label="Counting every hand" />
          </>
        )}
      </div>
      {job.value && (
        <ol class="rankings panel">
          {job.value.rankings.map((row) => (
            <RankingItem key={row.name} {...row} />
          ))}
        </ol>
      )}
      <section class="prose">
        <h2>Why this order</h2>
        {chosen === HOLDEM.name || job.error ? (
          <p>
            The order comes from five-card poker, where the rarer hand always ranks higher. Hold’em keeps it, though
            seven cards change the odds: a pair, and even two pair, then comes more often than nothing at all. Omaha
            ranks its hands the same way.
          </p>
        ) : (
          <p>
            Short deck takes out the twos to the fives. A suit then has only nine cards, so a flush is rarer than a full
            house, and ranks above it. Rooms differ on the straight: it is rarer than three of a kind in five cards, but
            more common in seven, and some rank it lower for that.
          </p>
        )}
        <p>
          Each set of cards is counted once, under the best hand in it, so the straight flushes leave out the royal
          ones. The seven-card figures are how often you end with that hand if you stay to the river every time.
        </p>
      </section>
      <Announce text={counted ?? ""} />
    </Page>
  );
}

function RankingItem({ name, ranking, cards, five, seven }: RankingRow) {
  return (
    <li>
      <div class="ranking-name">
        <h2>{name}</h2>
        <Cards cards={cards} />
      </div>
      <p class="small">
        <span class="made-of">{ranking.made_of}</span> <span class="muted">{ranking.ties}</span>{" "}
        <a href={hrefOf({ deal: ranking.example })} aria-label={`See it win: ${name.toLowerCase()}`}>
          See it win
        </a>
      </p>
      <dl class="ranking-figures">
        <HowOften label="In five cards" frequency={five} />
        <HowOften label="In seven cards" frequency={seven} />
      </dl>
    </li>
  );
}

function HowOften({ label, frequency }: { label: string; frequency: Frequency | null }) {
  const note = frequency ? `${whole(frequency.cases)} · ${rareShare(frequency.share)}` : "\u00a0";
  return <Figure name={label} value={frequency ? odds(frequency) : "…"} notes={[note]} />;
}
