/** The dice of one broken block, as Fortune loads them. */
export class Luck {
  readonly fortune: number;
  readonly #random: () => number;

  constructor(random: () => number, fortune = 0) {
    this.#random = random;
    this.fortune = Math.min(Math.max(fortune, 0), 255);
  }

  /** Both ends included. */
  between(least: number, most: number): number {
    return least + Math.floor(this.#random() * (most - least + 1));
  }

  /** 1 or 0. The chances are by level of Fortune, and the last holds for all higher ones. */
  chance(...byFortune: readonly number[]): number {
    return Number(this.#random() < (byFortune[Math.min(this.fortune, byFortune.length - 1)] as number));
  }

  /** How many of the tries succeed. */
  tries(count: number, chance: number): number {
    let won = 0;
    for (let done = 0; done < count; done++) won += this.chance(chance);
    return won;
  }

  /** What Fortune multiplies an ore's drop by. */
  oreFactor(): number {
    return Math.max(1, this.between(0, this.fortune + 1));
  }

  /** What Fortune adds to other drops. */
  bonus(perLevel = 1): number {
    return this.between(0, perLevel * this.fortune);
  }
}
