/** The page's element of this id. */
export function byId<T extends HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** Strings become text nodes, so nothing in an object or a policy is ever read as markup. */
export function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** A button that does something. */
export function button(className: string, onClick: () => void, ...children: (Node | string)[]): HTMLElement {
  return Object.assign(element("button", className, ...children), { type: "button", onclick: onClick });
}

/** Shows which one of some buttons is chosen. To make them anew would take the focus from it. */
export function press(buttons: Iterable<Element>, chosen: number): void {
  for (const [index, each] of [...buttons].entries()) each.ariaPressed = String(index === chosen);
}
