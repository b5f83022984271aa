"""A double click, a double tap or a held key acts only on the control that it was aimed at."""

from playwright.sync_api import expect

from tests.support.study import visit

# Each press puts a new button under the pointer, and gives it the focus.
SHIFTING_BUTTON = """() => {
  const add = (count) => {
    const button = document.createElement("button");
    button.id = "shifting";
    button.textContent = count;
    button.style = "position: fixed; inset: 0; width: 200px; height: 200px; z-index: 99";
    button.onclick = () => (button.remove(), add(count + 1));
    document.body.append(button);
    button.focus();
  };
  add(0);
}"""
# As on a phone that does not count taps. Both are made at once, so a slow machine cannot part them.
TAP_TWICE = """() => {
  const taps = [0, 1].map(() => [
    new PointerEvent("pointerdown", { pointerType: "touch" }),
    new MouseEvent("mousedown", { detail: 1 }),
    new MouseEvent("click", { detail: 1 }),
  ]);
  for (const event of taps.flat()) document.querySelector("#shifting").dispatchEvent(event);
}"""


def test_a_repeat_reaches_only_the_same_control(page, site_url):
    visit(page, site_url, "progress").evaluate(SHIFTING_BUTTON)
    button = page.locator("#shifting")
    button.dblclick()
    expect(button).to_have_text("1")
    button.click()
    expect(button).to_have_text("2")
    for _ in range(4):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    expect(button).to_have_text("3")

    button.evaluate("button => (button.onclick = () => button.value += '+')")
    button.dblclick()
    expect(button).to_have_attribute("value", "++")

    button.evaluate("button => button.remove()")
    page.evaluate(SHIFTING_BUTTON)
    page.evaluate(TAP_TWICE)
    expect(button).to_have_text("1")
