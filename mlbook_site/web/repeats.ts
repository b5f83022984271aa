// A double click or a held key is aimed at one control. If the first press puts another in its
// place, the rest are dropped, whichever feature the control belongs to.

// The keys of the maths editor stay where they are, and neighbours are pressed in quick succession.
const CONTROLS = "button:not(.write-key), a[href], summary, label, [role=option]";

/** Not every phone counts taps in `detail`, so a double tap is told by its time and place. */
const DOUBLE_TAP = { milliseconds: 350, pixels: 30 };

interface Aim {
  element: Element | null;
  /** A button that has changed its words or its state is another control. */
  meaning: string;
}

function aimAt(element: Element | null): Aim {
  const meaning = element?.matches("button") ? `${element.ariaPressed} ${element.textContent}` : "";
  return { element, meaning };
}

function same(a: Aim, b: Aim): boolean {
  return a.element === b.element && a.meaning === b.meaning;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function isDoubleTap(first: PointerEvent | undefined, second: PointerEvent): boolean {
  return (
    first?.pointerType === "touch" &&
    second.timeStamp - first.timeStamp < DOUBLE_TAP.milliseconds &&
    Math.hypot(second.screenX - first.screenX, second.screenY - first.screenY) < DOUBLE_TAP.pixels
  );
}

function guardClicks(): void {
  let pointer: PointerEvent | undefined;
  let first = aimAt(null);
  let [doubleTap, stray] = [false, false];
  const touch = (event: PointerEvent) => {
    doubleTap = isDoubleTap(pointer, event);
    pointer = event;
  };
  const press = (event: MouseEvent) => {
    const aim = aimAt((event.target as Element).closest(CONTROLS));
    if (event.detail < 2 && !doubleTap) first = aim;
    stray = !same(first, aim);
    if (stray) drop(event);
  };
  const click = (event: MouseEvent) => {
    // A click that a key or a script makes has no `detail`.
    if (stray && event.detail > 0) drop(event);
    stray = false;
  };
  addEventListener("pointerdown", touch, true);
  addEventListener("mousedown", press, true);
  addEventListener("click", click, true);
}

function guardKeys(): void {
  let first = aimAt(null);
  const press = (event: KeyboardEvent) => {
    const aim = aimAt(event.target as Element);
    // Tab and the arrows are held in order to move on.
    if (!event.repeat) first = aim;
    else if (/^(Enter|.)$/.test(event.key) && !same(first, aim)) drop(event);
  };
  addEventListener("keydown", press, true);
}

export function init(): void {
  guardClicks();
  guardKeys();
}
