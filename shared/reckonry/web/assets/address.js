// A page's figures live in the fragment of its address, which no request carries: #loan_amount=25000&term_years=5.
// What is private is kept with the tab's history instead, and the fragment says only that there was some.
const WRITE_PAUSE_MS = 300;

export const fragmentOf = (values) => `#${new URLSearchParams(Object.entries(values).map(([key, value]) =>
  [key, typeof value === "string" ? value : JSON.stringify(value)]))}`;

// A key such as "toString" would break the object that held it, and no box has one.
export const parsed = (text) => JSON.parse(text, (key, value) => {
  if (key in Object.prototype) throw Error();
  return value;
});

function revived(text) {
  try {
    return /^[[{]/.test(text) ? parsed(text) : text;
  } catch {
    return text;
  }
}

export function valuesIn(fragment) {
  return fragment.includes("=") ? Object.fromEntries([...new URLSearchParams(fragment.slice(1))].map(([key, text]) => [key, revived(text)])) : undefined;
}

// Each calculation is a step of the history, and edits on the way to the next one share a step.
// `privateKeys` may also hold rows, which are typed into boxes as any other figure is.
export function addressBar(privateKeys, restore) {
  let isSettled = true, pending, pause;
  const current = () => history.state ?? valuesIn(location.hash);

  function publicPart(values) {
    const text = JSON.stringify(values, (key, value) => (privateKeys.includes(key) && !Array.isArray(value) ? undefined : value));
    return text === JSON.stringify(values) ? values : { ...JSON.parse(text), private: "left-out" };
  }

  function write(how, values) {
    const shown = publicPart(values);
    history[how](shown === values ? null : values, "", fragmentOf(shown));
  }

  function flush() {
    clearTimeout(pause);
    if (pending && fragmentOf(pending) !== (history.state ? fragmentOf(history.state) : location.hash)) {
      write(isSettled ? "pushState" : "replaceState", pending);
      isSettled = false;
    }
    pending = undefined;
  }

  // Browsers limit how often an address may change.
  function draft(values) {
    pending = values;
    clearTimeout(pause);
    pause = setTimeout(flush, WRITE_PAUSE_MS);
  }

  function settle(values) {
    draft(values);
    flush();
    isSettled = true;
  }

  // In the place of the step that is open.
  const replace = (values) => write("replaceState", values);

  addEventListener("click", flush, { capture: true });
  // A step that is added during a reload costs Chromium the private part of the one being reloaded.
  addEventListener("beforeunload", () => history.state || flush());
  addEventListener("popstate", () => {
    [pending, isSettled] = [undefined, true];
    restore(current());
  });
  return { current, publicPart, draft, settle, replace };
}
