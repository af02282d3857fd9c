/** The head of a table whose rows have a name and then figures. */
export function FigureHead({ name, figures }: { name: string; figures: readonly string[] }) {
  return (
    <thead>
      <tr>
        <th scope="col">{name}</th>
        <NumberHeads names={figures} />
      </tr>
    </thead>
  );
}

/** The headings of a table's columns of numbers. */
export function NumberHeads({ names }: { names: readonly string[] }) {
  return names.map((name) => (
    <th scope="col" class="num" key={name}>
      {name}
    </th>
  ));
}
