/** The first row is the headings, and is left out if they are all blank. */
export function TextTable({ rows: [headings = [], ...rows] }: { rows: string[][] }) {
  return (
    <table>
      {headings.some(Boolean) && (
        <thead>
          <tr>{headings.map((cell, index) => (cell ? <th key={index}>{cell}</th> : <td key={index} />))}</tr>
        </thead>
      )}
      <tbody>
        {rows.map((row, line) => (
          <tr key={line}>
            {row.map((cell, index) => (
              <td key={index}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
