// Describe elements with `h`, and let `render` bring the page in line with the description.
// Elements are patched, not replaced, so focus and half-made taps survive another player's move.
// Strings only ever become text nodes or attribute values.

const described = new WeakMap();

class Description {
  constructor(selector, props, children) {
    this.selector = selector;
    this.props = props;
    this.children = children;
  }
}

/** h("button.big", {onclick, key, class, style: {"--size": 2}}, ...children). Props are optional. */
export function h(selector, ...rest) {
  const props = rest[0]?.constructor === Object ? rest.shift() : {};
  return new Description(selector, props, rest);
}

/** A picture that screen readers pass over, or nothing if there is none. */
export const decoration = (picture, kind) =>
  picture && h("span", { class: kind, "aria-hidden": true }, picture);

export function render(parent, ...children) {
  const old = new Map([...parent.childNodes].map((node) => [described.get(node)?.id, node]));
  const nodes = identified(children).map(([id, child]) => patch(old.get(id), id, child));
  const kept = new Set(nodes);
  for (const node of [...parent.childNodes]) if (!kept.has(node)) node.remove();
  nodes.forEach((node, index) => {
    const occupant = parent.childNodes[index] ?? null;
    if (occupant !== node) parent.insertBefore(node, occupant);
  });
}

/** A child is known by its selector, its key, and how many of the same came before it. */
function identified(children) {
  const counts = new Map();
  return children
    .flat(Infinity)
    .filter((child) => child || child === 0)
    .map((child) => {
      const kind = child instanceof Description ? `${child.selector} ${child.props.key}` : "text";
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
      return [`${kind} ${counts.get(kind)}`, child];
    });
}

function patch(node, id, child) {
  if (child instanceof Description) return patchElement(node, id, child);
  const text = node ?? new Text();
  if (text.data !== String(child)) text.data = child;
  described.set(text, { id });
  return text;
}

function patchElement(node, id, { selector, props: given, children }) {
  const [tag, ...classes] = selector.split(".");
  const element = node ?? document.createElement(tag);
  const className = [...classes, given.class].filter(Boolean).join(" ");
  const props = { ...given, key: undefined, class: className || undefined };
  const before = described.get(element)?.props ?? {};
  for (const name of Object.keys({ ...before, ...props })) {
    if (props[name] !== before[name]) setProp(element, name, props[name], before[name]);
  }
  described.set(element, { id, props });
  render(element, children);
  return element;
}

function setProp(element, name, value, before) {
  if (name.startsWith("on")) {
    element[name] = value;
  } else if (name.startsWith(".")) {
    // Once a field has been touched, only its property moves it.
    element[name.slice(1)] = value;
  } else if (name === "style") {
    // The content security policy forbids the attribute, but not the object.
    for (const property of Object.keys({ ...before, ...value })) {
      element.style.setProperty(property, value?.[property] ?? "");
    }
  } else if (value === undefined || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value);
  }
}
