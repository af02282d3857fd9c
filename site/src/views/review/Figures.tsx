interface Figure {
  name: string;
  value: string;
  class?: string;
}

/** A few headline figures, side by side. */
export function Figures({ figures }: { figures: readonly Figure[] }) {
  return (
    <dl class="review-figures">
      {figures.map((figure) => (
        <div key={figure.name}>
          <dt>{figure.name}</dt>
          <dd class={figure.class}>{figure.value}</dd>
        </div>
      ))}
    </dl>
  );
}
