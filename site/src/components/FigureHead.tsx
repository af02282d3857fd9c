import type { ComponentChildren } from "preact";

/** The head of a table whose rows have a name and then figures. */
export function FigureHead({ name, figures }: { name: ComponentChildren; figures: readonly ComponentChildren[] }) {
  return (
    <thead>
      <tr>
        <th scope="col">{name}</th>
        {figures.map((figure, column) => (
          <th scope="col" class="num" key={column}>
            {figure}
          </th>
        ))}
      </tr>
    </thead>
  );
}
