import Handlebars from "handlebars/dist/handlebars.min.js";
import { track } from "../core/activity.js";
import { fault } from "../core/faults.js";
import { i18n } from "../core/i18n.js";
import { escapeHTML, isEmpty } from "../core/objects.js";
import { environment, isV14 } from "../core/state.js";

const RUNTIME = { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true };
const compiled = new Map();

async function load(path, name) {
  // Early V13 builds let an indented partial indent what it draws.
  const template = Handlebars.compile(await environment.readText(path), { preventIndent: isV14() });
  Handlebars.registerPartial({ [path]: template, [name]: template });
  return template;
}

/** A template is also a partial, under its path and the name given. Only its first loading names it. */
export async function getTemplate(path, name = path) {
  if (!compiled.has(path)) compiled.set(path, await track(load(path, name)));
  return compiled.get(path);
}

export function loadTemplates(paths) {
  const named = Array.isArray(paths) ? paths.map((path) => [path, path]) : Object.entries(paths);
  return Promise.all(named.map(([name, path]) => getTemplate(path, name)));
}

export async function renderTemplate(path, data = {}) {
  return (await getTemplate(path))(data, RUNTIME);
}

function selectOptions(choices, { hash }) {
  const { selected, blank, localize, valueAttr, labelAttr = "label" } = hash;
  const chosen = new Set((selected instanceof Set ? [...selected] : [selected].flat()).map(String));
  const options = Object.entries(choices).map(([key, choice]) => {
    const isRecord = typeof choice === "object";
    const ownValue =
      isRecord && (valueAttr || Array.isArray(choices)) ? choice[valueAttr ?? "value"] : undefined;
    const label = isRecord ? choice[labelAttr] : choice;
    return [String(ownValue ?? key), localize ? i18n.localize(label) : label];
  });
  if (blank !== undefined) options.unshift(["", localize && blank ? i18n.localize(blank) : blank]);
  const draw = ([value, label]) =>
    `<option value="${escapeHTML(value)}"${chosen.has(value) ? " selected" : ""}>${escapeHTML(label)}</option>`;
  return new Handlebars.SafeString(options.map(draw).join(""));
}

Handlebars.registerHelper({
  localize: (key, { hash }) => (isEmpty(hash) ? i18n.localize(String(key)) : i18n.format(String(key), hash)),
  // Unescaped, which is the harsher reading.
  concat: (...values) => new Handlebars.SafeString(values.slice(0, -1).join("")),
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  lt: (a, b) => a < b,
  gt: (a, b) => a > b,
  lte: (a, b) => a <= b,
  gte: (a, b) => a >= b,
  not: (value) => !value,
  and: (...values) => values.slice(0, -1).every(Boolean),
  or: (...values) => values.slice(0, -1).some(Boolean),
  checked: (value) => (value ? "checked" : ""),
  disabled: (value) => (value ? "disabled" : ""),
  ifThen: (condition, yes, no) => (condition ? yes : no),
  numberFormat: (value, { hash: { decimals = 0, sign = false } }) =>
    (sign && value >= 0 ? "+" : "") + Number(value).toFixed(decimals),
  selectOptions,
});

// Helper names are shared by every package, and modules register ones like these.
Handlebars.registerHelper({
  add: (...values) => values.slice(0, -1).reduce((sum, value) => sum + value, 0),
  max: (...values) => Math.max(...values.slice(0, -1)),
});

// Foundry has these too, and a helper hides a value of the same name.
const ABSENT = `colorPicker editor filePicker formField formGroup formInput numberInput object radioBoxes
  rangePicker select timeSince`;
for (const name of ABSENT.split(/\s+/))
  Handlebars.registerHelper(name, () => fault(`{{${name}}} is a helper that the stand-in does not have`));

export { Handlebars };
