/** One row of the report. A figure with no target is there for comparison. */
export type Figure = { what: string; measured: string; target?: string; isMet?: boolean };

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

export function rounded(value: number): string {
  return value.toLocaleString("en-US", { maximumSignificantDigits: 3 });
}

export function atMost(what: string, value: number, limit: number, unit: string): Figure {
  return {
    what,
    measured: `${rounded(value)} ${unit}`,
    target: `at most ${limit} ${unit}`,
    isMet: value <= limit,
  };
}

export function printFigures(figures: Figure[]): void {
  console.log("| What | Measured | Target |\n| --- | --- | --- |");
  for (const { what, measured, target = "", isMet } of figures) {
    console.log(`| ${what} | ${measured} | ${target}${isMet === false ? " (**missed**)" : ""} |`);
  }
}
