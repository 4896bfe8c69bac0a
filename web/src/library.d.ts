// The build asks the library for these, so that the menus are there before any worker is.

declare const CHOICES: import("ninefold").Choices;
declare const LANGUAGES: string[];
