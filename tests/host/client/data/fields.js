import { deepClone, isPlain } from "../../common/changes.ts";

/**
 * `clean` gives a cast, clamped copy and lists the keys it dropped; `check` lists what is still wrong;
 * `initialize` gives the prepared copy.
 */
export class DataField {
  static defaults = {};

  constructor(options = {}) {
    Object.assign(this, { required: false, nullable: false }, this.constructor.defaults, options, {
      options,
    });
  }

  getInitialValue() {
    if (this.initial !== undefined)
      return typeof this.initial === "function" ? this.initial({}) : this.initial;
    if (!this.required) return undefined;
    return this.nullable ? null : this._empty();
  }

  clean(value, path = "", dropped = []) {
    const given = value === undefined ? this.getInitialValue() : value;
    return given === undefined || given === null ? given : this._clean(given, path, dropped);
  }

  check(value, path, problems) {
    let problem;
    if (value === undefined) problem = this.required && "may not be undefined";
    else if (value === null) problem = !this.nullable && "may not be null";
    else
      problem =
        this._check(value, path, problems) || (this.options.validate?.(value) === false && "is invalid");
    if (problem) problems.push(`${path} ${problem}`);
  }

  initialize(value) {
    return value === undefined || value === null ? value : this._initialize(value);
  }

  _empty() {}

  _clean(value) {
    return deepClone(value);
  }

  _check() {}

  _initialize(value) {
    return deepClone(value);
  }

  _checkChoice(value) {
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    if (!choices || (Array.isArray(choices) ? choices.includes(value) : value in choices)) return undefined;
    return `${JSON.stringify(value)} is not a valid choice`;
  }
}

export class BooleanField extends DataField {
  static defaults = { required: true, initial: false };

  _clean(value) {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  static defaults = { nullable: true };

  _clean(value) {
    if (value === "" && this.nullable) return null;
    const number = this.integer ? Math.round(Number(value)) : Number(value);
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity) + 0;
  }

  _check(value) {
    if (!Number.isFinite(value)) return "must be a finite number";
    return this.positive && value <= 0 ? "must be positive" : this._checkChoice(value);
  }
}

export class StringField extends DataField {
  static defaults = { trim: true };

  constructor(options = {}) {
    super(options);
    this.blank ??= !options.choices;
  }

  _empty() {
    return this.blank ? "" : undefined;
  }

  _clean(value) {
    return this.trim ? String(value).trim() : String(value);
  }

  _check(value) {
    return value === "" ? !this.blank && "may not be blank" : this._checkChoice(value);
  }
}

export class HTMLField extends StringField {
  static defaults = { trim: true, required: true };
}

export class ObjectField extends DataField {
  static defaults = { required: true };

  _empty() {
    return {};
  }

  _clean(value) {
    return isPlain(value) ? deepClone(value) : {};
  }
}

export class TypedObjectField extends ObjectField {
  constructor(element, options) {
    super(options);
    this.element = element;
  }

  _clean(value, path, dropped) {
    const cleaned = {};
    for (const key in isPlain(value) ? value : {}) {
      if (this.validateKey?.(key) === false) dropped.push(`${path}.${key}`);
      else cleaned[key] = this.element.clean(value[key], `${path}.${key}`, dropped);
    }
    return cleaned;
  }

  _check(value, path, problems) {
    for (const key in value) this.element.check(value[key], `${path}.${key}`, problems);
  }

  _initialize(value) {
    const prepared = {};
    for (const key in value) prepared[key] = this.element.initialize(value[key]);
    return prepared;
  }
}

export class ArrayField extends DataField {
  static defaults = { required: true };

  constructor(element, options) {
    super(options);
    this.element = element;
  }

  _empty() {
    return [];
  }

  /** An object with numeric keys, which is what `list.0.x` expands to, replaces the whole list. */
  _clean(value, path, dropped) {
    const isList = Array.isArray(value) || value instanceof Set;
    const entries = isList ? [...value] : isPlain(value) ? Object.values(value) : [value];
    return entries.map((entry, index) => this.element.clean(entry, `${path}.${index}`, dropped));
  }

  _check(value, path, problems) {
    value.forEach((entry, index) => this.element.check(entry, `${path}.${index}`, problems));
    return (value.length < this.min || value.length > this.max) && "has the wrong length";
  }

  _initialize(value) {
    return value.map((entry) => this.element.initialize(entry));
  }
}

export class SetField extends ArrayField {
  _initialize(value) {
    return new Set(super._initialize(value));
  }
}

export class SchemaField extends ObjectField {
  constructor(fields, options) {
    super(options);
    this.fields = fields;
    for (const [name, field] of Object.entries(fields)) {
      if (field.parent) throw new Error(`The field ${name} already belongs to a schema`);
      Object.assign(field, { name, parent: this });
    }
  }

  _clean(value, path, dropped) {
    const given = isPlain(value) ? value : (value.toObject?.() ?? {});
    const cleaned = {};
    for (const key in given)
      if (!(key in this.fields) && given[key] !== undefined) dropped.push(`${path}.${key}`);
    for (const key in this.fields) {
      const inner = this.fields[key].clean(given[key], `${path}.${key}`, dropped);
      if (inner !== undefined) cleaned[key] = inner;
    }
    return cleaned;
  }

  _check(value, path, problems) {
    for (const key in this.fields) this.fields[key].check(value[key], `${path}.${key}`, problems);
  }

  _initialize(value) {
    const prepared = {};
    for (const key in this.fields) prepared[key] = this.fields[key].initialize(value[key]);
    return prepared;
  }
}
