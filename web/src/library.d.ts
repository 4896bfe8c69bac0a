// The build asks the library for these, so that the menus are there before any worker is.

declare const CHOICES: import("ninefold").Choices;
declare const RULE_KINDS: import("ninefold/drafts").RuleKind[];
/** The variants whose shapes can complete a draft. */
declare const COMPLETING_VARIANTS: string[];
/** By language. */
declare const NAMES: Record<string, import("ninefold/print").Names>;
/** For each variant whose name tells all its rules, the number of cells at each size. */
declare const PLAIN_BOARDS: Record<string, Record<string, number>>;
