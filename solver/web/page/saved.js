// What this phone keeps across a reload. The server keeps nothing.

const PREFIX = "lettrier.1."; // the number is the format's version

export function load(name, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function save(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // Private browsing may refuse: the page works on, until it is closed.
  }
}

/** If another tab changes one of these, this one starts afresh rather than overwrite it. */
export function follow(...names) {
  const snapshot = () => JSON.stringify(names.map((name) => load(name)));
  let whenLeft = snapshot();
  addEventListener("storage", ({ key }) => names.some((name) => key === PREFIX + name) && location.reload());
  // A phone freezes a tab that is out of sight, and may not tell it of changes.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) whenLeft = snapshot();
    else if (whenLeft !== snapshot()) location.reload();
  });
}

/** A form's fields, with checkboxes as booleans. */
export function fieldsOf(form) {
  const named = [...form.elements].filter((field) => field.name);
  return Object.fromEntries(named.map((f) => [f.name, f.type === "checkbox" ? f.checked : f.value]));
}

export function fill(form, fields) {
  for (const [name, value] of Object.entries(fields)) {
    const field = form.elements[name];
    if (field) field[field.type === "checkbox" ? "checked" : "value"] = value;
  }
  save(form.id, fieldsOf(form));
}

/** Fills a form as it was left, and keeps what is typed in it. */
export function remember(form, defaults = {}) {
  fill(form, { ...load(form.id, {}), ...defaults });
  form.addEventListener("input", () => save(form.id, fieldsOf(form)));
}
