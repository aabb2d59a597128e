import * as local from "./local";

const VERSION = 1;

const kindOf = (value: unknown) => Object.prototype.toString.call(value);

/**
 * Reactive preferences that outlive the page and follow other tabs: change a field and it is stored.
 * Fields may be added in later releases. A stored value that is not of its default's kind, or not among
 * its `choices`, gives way to the default. Call this once for each key, at the top of a module.
 */
export function remembered<T extends object>(
  key: string,
  defaults: T,
  choices: { [Field in keyof T]?: readonly T[Field][] } = {},
): T {
  function load(): T {
    const stored = local.parse(local.read(key)) ?? {};
    const values = { ...stored, version: VERSION } as Record<string, unknown>;
    for (const [field, fallback] of Object.entries(structuredClone(defaults))) {
      const allowed = (choices as Record<string, unknown[] | undefined>)[field];
      const fits = allowed?.includes(stored[field]) ?? kindOf(stored[field]) === kindOf(fallback);
      if (!fits) values[field] = fallback;
    }
    return values as T;
  }

  const state = $state(load());
  let known = JSON.stringify(state);

  local.onOtherTab(key, () => {
    known = JSON.stringify(Object.assign(state, load()));
  });
  $effect.root(() => {
    $effect(() => {
      const text = JSON.stringify(state);
      if (text !== known) local.write(key, (known = text));
    });
  });
  return state;
}
