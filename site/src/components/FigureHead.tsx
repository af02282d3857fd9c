/** The head of a table whose rows have a name and then figures. */
export function FigureHead({ name, figures }: { name: string; figures: readonly string[] }) {
  return (
    <thead>
      <tr>
        <th scope="col">{name}</th>
        {figures.map((figure) => (
          <th key={figure} scope="col" class="num">
            {figure}
          </th>
        ))}
      </tr>
    </thead>
  );
}
