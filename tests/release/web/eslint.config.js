// Holds the client to the browsers in package.json.
import compat from "eslint-plugin-compat";

// What eslint-plugin-compat does not see: statics and methods that came after Safari 16.0.
const LATER = ["groupBy", "withResolvers", "fromAsync", "canParse", "checkVisibility", "showPopover"];

export default [
  compat.configs["flat/recommended"],
  {
    languageOptions: { ecmaVersion: 2022 },
    // The client looks for these before it uses them.
    settings: { lintAllEsApis: true, polyfills: ["Notification", "PushManager"] },
    rules: {
      "no-restricted-properties": [
        "error",
        { object: "AbortSignal", property: "any" },
        ...LATER.map((property) => ({ property })),
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "Literal[regex.pattern=/\\(\\?<[=!]/]", message: "Lookbehind needs Safari 16.4." },
        { selector: "StaticBlock", message: "Static blocks need Safari 16.4." },
      ],
    },
  },
];
