import { placeAmong } from "./controls.js";

const isObject = (value) => Boolean(value) && typeof value === "object";

// The path of the first value that was written to these controls and that they do not hold, as when a program wrote
// a link. An empty value, a zero, a no or a default loses nothing.
export function firstUnheld(scope, values) {
  function search(value, held, path) {
    if (isObject(value)) {
      if (held !== undefined && !isObject(held)) return path;
      for (const [key, inner] of Object.entries(value)) {
        const found = search(inner, held && Object.hasOwn(held, key) ? held[key] : undefined, path ? `${path}.${key}` : key || '""');
        if (found) return found;
      }
      return undefined;
    }
    if (!value || /^(0|false|\s*)$/.test(value)) return undefined;
    if (held === undefined) return String(scope.find(path)?.part?.usual) === String(value) ? undefined : path;
    const { kind, choices } = scope.find(path)?.part ?? {};
    const isHeld = kind === "tick" ? String(held) === String(value) : kind === "choice" ? placeAmong(choices, value) >= 0 : kind === "list" || kind === "choices" || !isObject(held);
    return isHeld ? undefined : path;
  }

  return search(values, scope.read(), "");
}
