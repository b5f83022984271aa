// Where the reader says when the interview is and what it covers.

import { button } from "../../buttons.ts";
import { el, fill } from "../../elements.ts";
import { t } from "../../i18n.ts";
import { ASKED, type Asked, KINDS, type Kind, type Plan } from "../../store/records.ts";
import type { Catalog } from "../catalog.ts";
import { chapterChoices } from "../chapter-choices.ts";
import { choice, focus, fold } from "../dom.ts";
import { dayName, fromDate, toDate, today } from "../schedule/days.ts";
import type { History } from "../schedule/memory.ts";
import { MAX_DAYS, MAX_MINUTES, scheduleOf } from "../schedule/planner.ts";
import { dayChart, promise } from "./forecast.ts";

interface Preset {
  name: string;
  scope: string;
  days: number;
  kinds: Kind[];
  rarest: Asked;
}

function presets(): [Preset, Preset, Preset] {
  return [
    {
      name: t("One evening"),
      scope: t("The questions that are often asked"),
      days: 1,
      kinds: ["card"],
      rarest: "often",
    },
    {
      name: t("One week"),
      scope: t("Questions, quick checks and derivations, except those rarely asked"),
      days: 7,
      kinds: ["card", "check", "derivation"],
      rarest: "sometimes",
    },
    {
      name: t("Two weeks"),
      scope: t("Every question, quick check, derivation and exercise"),
      days: 14,
      kinds: ["card", "check", "derivation", "exercise"],
      rarest: "rarely",
    },
  ];
}

export function planForm(
  catalog: Catalog,
  history: History,
  current: Plan | undefined,
  save: (plan: Plan) => void,
  alternative: HTMLElement,
): HTMLElement {
  const form = el("form", "study-form");
  const presetRow = el("div", "plan-presets");
  const outlook = el("div", "plan-outlook");
  const verdict = el("div", { ariaLive: "polite" });
  const submit = el("button", "button primary", current ? t("Save plan") : t("Start this plan"));
  const schedule = (plan: Plan) => scheduleOf(plan, catalog.items, history, today());

  // A preset fills in only what the reader has not given.
  const given: Partial<Plan> = current ? { interview: current.interview } : {};

  function fromPreset({ days, kinds, rarest }: Preset, chapters: string[]): Plan {
    const interview = given.interview ?? toDate(today() + days);
    const dates = { start: current?.start ?? toDate(today()), interview };
    const scope = { chapters, kinds, hardest: 3, rarest, without: [] };
    const roomy = { ...dates, ...scope, minutes: current?.minutes ?? MAX_MINUTES };
    // A fifth more than the least that fits leaves time for spaced review and a bad day.
    const least = schedule(roomy).minutesNeeded;
    const minutes = fromDate(interview) <= today() + 1 ? least : 5 * Math.ceil((1.2 * least) / 5);
    return { ...roomy, minutes: Math.min(MAX_MINUTES, minutes) };
  }

  const everyChapter = catalog.chapters.map(({ slug }) => slug);
  let plan = current ?? fromPreset(presets()[2], everyChapter);

  function presetButton(preset: Preset): HTMLElement {
    const offered = fromPreset(preset, plan.chapters);
    const element = button("", () => adopt({ ...offered, ...given }), { className: "plan-preset" });
    const essence = ({ kinds, hardest, rarest = "rarely" }: Plan) =>
      `${kinds} ${hardest} ${rarest}`;
    element.ariaPressed = String(essence(offered) === essence(plan));
    const time = t("{minutes} min a day until {day}", {
      minutes: offered.minutes,
      day: dayName(fromDate(offered.interview)),
    });
    fill(element, el("strong", "", preset.name), el("span", "", preset.scope), el("b", "", time));
    return element;
  }

  function showOutlook(): void {
    const outcome = form.checkValidity() ? schedule(plan) : undefined;
    submit.disabled = !outcome?.chosen.length;
    fill(presetRow, ...presets().map(presetButton));
    fill(outlook, outcome && !submit.disabled && dayChart(outcome));
    const restore = button(t("Put them back"), () => adopt({ ...plan, without: [] }));
    const cut = el(
      "span",
      "study-note",
      t("You left out {count}.", { count: plan.without.length }),
    );
    const missing = outcome
      ? t("Choose at least one chapter and one kind of practice.")
      : t("Give a date within the next year, and from 5 to {most} minutes.", { most: MAX_MINUTES });
    fill(
      verdict,
      outcome?.chosen.length ? promise(outcome, adopt) : el("p", "notice", missing),
      plan.without.length > 0 && el("div", "study-actions", cut, restore),
    );
  }

  function adopt(next: Plan): void {
    plan = next;
    if (given.minutes) given.minutes = plan.minutes;
    const open = form.querySelector("details")?.open ?? false;
    const actions = el("div", "study-actions", submit, alternative);
    const hadFocus = form.contains(document.activeElement);
    fill(form, presetRow, ...planFields(catalog, plan, open), outlook, verdict, actions);
    showOutlook();
    if (hadFocus) focus(verdict);
  }

  form.oninput = ({ target }) => {
    const data = new FormData(form);
    const { name, value, validity } = target as HTMLInputElement;
    if (name === "interview" && validity.valid) given.interview = value;
    if (name === "minutes" && validity.valid) given.minutes = Number(value);
    plan = {
      ...plan,
      ...given,
      rarest: data.get("rarest") as Asked,
      hardest: Number(data.get("hardest")),
      chapters: data.getAll("chapter") as string[],
      kinds: data.getAll("kind") as Kind[],
    };
    showOutlook();
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    save(plan);
  };
  adopt(plan);
  return form;
}

function planFields(catalog: Catalog, plan: Plan, open: boolean): HTMLElement[] {
  const field = (label: string, properties: Partial<HTMLInputElement>) =>
    el("label", "study-field", label, el("input", { required: true, ...properties }));
  const group = (legend: string, choices: HTMLElement[]) =>
    el("fieldset", "", el("legend", "", legend), el("div", "study-choices", ...choices));
  const kinds = {
    card: t("Questions"),
    check: t("Quick checks"),
    derivation: t("Derivations"),
    exercise: t("Coding exercises"),
    slip: t("Find the false step"),
  };
  const levels = [t("Warm-up only"), t("Up to standard"), t("Hard ones too")];
  const rarities = {
    often: t("Often asked only"),
    sometimes: t("Sometimes asked too"),
    rarely: t("Rarely asked too"),
  };
  const scope = fold(
    t("Choose chapters and kinds of practice"),
    group(
      t("Kinds"),
      KINDS.map((kind) => choice("checkbox", "kind", kind, kinds[kind], plan.kinds.includes(kind))),
    ),
    group(
      t("How often"),
      ASKED.map((asked) =>
        choice("radio", "rarest", asked, rarities[asked], asked === (plan.rarest ?? "rarely")),
      ),
    ),
    group(
      t("Difficulty"),
      levels.map((name, n) => choice("radio", "hardest", `${n + 1}`, name, plan.hardest === n + 1)),
    ),
    chapterChoices(catalog, plan.chapters),
  );
  scope.open = open;
  const when = el(
    "div",
    "study-fields",
    field(t("Interview date"), {
      type: "date",
      name: "interview",
      min: toDate(today()),
      max: toDate(today() + MAX_DAYS),
      value: plan.interview,
    }),
    field(t("Minutes a day"), {
      type: "number",
      name: "minutes",
      min: "5",
      max: String(MAX_MINUTES),
      value: String(plan.minutes),
    }),
  );
  return [when, scope];
}
