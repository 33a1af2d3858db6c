export interface Term {
  index: number;
  value: number;
}

/** A square matrix, row by row, with the right-hand side as a last column. */
export class Equations {
  private readonly cells: Float64Array;

  constructor(private readonly size: number) {
    this.cells = new Float64Array(size * (size + 1));
  }

  private at(row: number, column: number): number {
    return this.cells[row * (this.size + 1) + column] as number;
  }

  private add(row: number, column: number, amount: number): void {
    this.cells[row * (this.size + 1) + column] = this.at(row, column) + amount;
  }

  /** One observation's part in the normal equations. */
  observe(terms: Term[], curvature: number, slope: number): void {
    for (const row of terms) {
      this.add(row.index, this.size, slope * row.value);
      for (const column of terms) this.add(row.index, column.index, curvature * row.value * column.value);
    }
  }

  /** Gauss-Jordan. The matrix is positive definite, so it needs no pivoting. */
  solve(): number[] {
    const { size } = this;
    for (let pivot = 0; pivot < size; pivot++) {
      for (let row = 0; row < size; row++) {
        const factor = row === pivot ? 0 : this.at(row, pivot) / this.at(pivot, pivot);
        for (let column = pivot; column <= size; column++)
          this.add(row, column, -factor * this.at(pivot, column));
      }
    }
    return Array.from({ length: size }, (_, row) => this.at(row, size) / this.at(row, row));
  }
}
