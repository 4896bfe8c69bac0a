// The build asks the library for these, so that the menus are there before any worker is.

declare const CHOICES: import("ninefold").Choices;
/** By language. */
declare const NAMES: Record<string, import("ninefold/print").Names>;
/** For each variant whose name tells all its rules, the number of cells at each size. */
declare const PLAIN_BOARDS: Record<string, Record<string, number>>;
