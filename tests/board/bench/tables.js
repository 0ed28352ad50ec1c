/** @param {(string | number)[][]} rows the first is the heading */
export function printTable(rows) {
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === "number" && cell % 1 ? cell.toFixed(2) : `${cell}`)),
  );
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  for (const row of cells) {
    const padded = row.map((cell, at) => (at ? cell.padStart(widths[at]) : cell.padEnd(widths[0])));
    console.log(padded.join("  "));
  }
  console.log();
}

/** The worst value of each figure, against the most that it may be. */
export class Budgets {
  /** @type {Map<string, {value: number, budget: number, where: string}>} */
  worst = new Map();
  /** @type {string[]} */
  failures = [];

  /** @param {string} figure @param {string} where @param {number} value @param {number} budget @returns {number} `value` */
  atMost(figure, where, value, budget) {
    if (value > (this.worst.get(figure)?.value ?? -1))
      this.worst.set(figure, { value, budget, where });
    if (!(value <= budget))
      this.failures.push(`${figure}: ${value.toFixed(2)} in ${where}, over ${budget}`);
    return value;
  }

  print() {
    const rows = [...this.worst].map(([figure, { value, budget, where }]) => [
      figure,
      value,
      budget,
      where,
    ]);
    printTable([["emulated", "worst", "budget", "in"], ...rows]);
    for (const failure of this.failures) console.error(`error: ${failure}`);
  }
}
