// A day's puzzle has its date as the seed.

/** By the player's own clock. */
export function seedOf(date: Date): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function today(): string {
  return seedOf(new Date());
}

export function dateOf(seed: string): Date | undefined {
  const date = new Date(`${seed}T12:00`);
  return /^\d{4}-\d\d-\d\d$/.test(seed) && date.getTime() ? date : undefined;
}
