// The games that the client can show: one line for each, under its ruleset's name.
export * as golf from "./golf.js";
export * as tennis from "./tennis.js";
