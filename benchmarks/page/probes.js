// Runs in every page before its own scripts, so that the clock is the page's own.
window.probe = {
  /** Resolves with the time at which `test` first holds. */
  when(test) {
    return new Promise((resolve) => {
      const check = () => {
        if (!test()) return;
        observer.disconnect();
        resolve(performance.now());
      };
      const observer = new MutationObserver(check);
      observer.observe(document, { subtree: true, childList: true, attributes: true });
      check();
    });
  },

  /** Makes `code` the page's first cell, and presses Run as soon as the button works. */
  runFirstCell(code) {
    document.addEventListener("readystatechange", () => {
      if (document.readyState !== "interactive") return;
      document.querySelector(".mlbook-cell code").textContent = code;
    });
    addEventListener("DOMContentLoaded", () => document.querySelector(".cell-run").click());
  },

  /** Milliseconds from each move until `picture()` changes, one move at a time. */
  async frames(count, move, picture) {
    const times = [];
    for (let step = 0; step < count; step++) {
      const before = picture();
      const start = performance.now();
      move(step);
      times.push((await this.when(() => ![before, undefined].includes(picture()))) - start);
      await new Promise((resolve) => setTimeout(resolve, 150));
    }
    return times;
  },

  /** Milliseconds a frame, drawing included, while a cell's controls are moved without a pause. */
  async drag(cell, count) {
    const widget = cell.querySelector(".mlbook-widget");
    const times = [];
    const sliders = [...widget.querySelectorAll("input[type=range]")];
    for (let step = 0; step <= count; step++) {
      const start = performance.now();
      const answered = new Promise((resolve) => {
        this.onFinished = resolve;
      });
      const slider = sliders[step % sliders.length];
      if (slider) {
        const before = slider.value;
        slider.value = +slider.min + ((step * 0.382) % 1) * (slider.max - slider.min);
        if (slider.value === before) slider.value = before === slider.min ? slider.max : slider.min;
        slider.dispatchEvent(new Event("input", { bubbles: true }));
      } else widget.querySelector("[aria-pressed=false], [type=checkbox]").click();
      await answered;
      widget.getBoundingClientRect();
      times.push(performance.now() - start);
    }
    return times.slice(1);
  },
};

// The end of a frame is the worker's word that it has finished, once the page has acted on it.
window.Worker = class extends Worker {
  constructor(...options) {
    super(...options);
    this.addEventListener("message", ({ data }) => {
      if (data === '{"kind":"finished"}') setTimeout(window.probe.onFinished ?? (() => {}));
    });
  }
};
