export function Terms() {
  return (
    <section class="terms" aria-label="What the figures mean">
      <dl>
        <div>
          <dt>Win</dt>
          <dd>How often a seat takes the whole pot.</dd>
        </div>
        <div>
          <dt>Tie</dt>
          <dd>How often it splits the pot with other seats.</dd>
        </div>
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
