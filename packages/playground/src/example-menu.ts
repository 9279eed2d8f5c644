import { button, byId } from "./dom.ts";
import { EXAMPLES } from "./examples.ts";
import type { Work } from "./work.ts";

const STEPS: Readonly<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

/** Puts the examples in their menu. It is no `select`, in which an arrow key would choose one. */
export function fillExampleMenu(choose: (name: string, work: Work) => void): void {
  const menu = byId("example-list");
  const items = Object.entries(EXAMPLES).map(([name, work]) => {
    const onClick = (): void => {
      menu.hidePopover();
      choose(name, work);
    };
    return button("match", onClick, name);
  });

  function move(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    menu.togglePopover(true);
    items.at((items.indexOf(event.target as HTMLElement) + step) % items.length)?.focus();
  }

  menu.append(...items);
  for (const each of [byId("examples"), menu]) each.onkeydown = move;
}
