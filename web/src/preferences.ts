// Small things that outlast a visit. Where the browser refuses storage, they last only for this one.

export function recall(name: string): string | null {
  try {
    return localStorage.getItem(`ninefold.${name}`);
  } catch {
    return null;
  }
}

/** Tells whether it was kept. */
export function remember(name: string, text: string): boolean {
  try {
    localStorage.setItem(`ninefold.${name}`, text);
    return true;
  } catch {
    return false;
  }
}

/** Each of the defaults gives way to a remembered value of the same type. */
export function recallObject<T extends object>(name: string, defaults: T): T {
  try {
    const kept = JSON.parse(recall(name) ?? "{}") as Record<string, unknown>;
    const fitting = Object.entries(defaults).filter(([key, it]) => typeof kept[key] === typeof it);
    return { ...defaults, ...Object.fromEntries(fitting.map(([key]) => [key, kept[key]])) };
  } catch {
    return defaults;
  }
}
