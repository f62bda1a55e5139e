// One open scenario: its text, the steps that led to it, and what the server makes of it.
import { changesBetween } from "../forms/changes";
import { valueAt } from "../forms/values";
import { messageOf, Unreachable } from "../server";
import type { Json } from "../types";
import type { Draft, DraftProblem, Edit, Reading, RulebookReading, SectionName, Values } from "./draft";
import {
  checkDraft,
  keepUnsaved,
  type ScenarioFile,
  saveFile,
  type Unsaved,
  unsavedOf,
  type Work,
  writeChanges,
} from "./files";
import { renamesFrom, withEdit } from "./renames";

interface Step extends Work {
  /** All that its text has had since the file was opened. */
  renames: Edit[];
  /** If there are changes that the text lacks: those up to the last rename among them, and the values after those. */
  base?: { changes: Edit[]; values: Json };
  /** Absent until text that was typed has been read, or if it cannot be. Its values have any changes. */
  reading?: Reading;
  rulebook?: RulebookReading;
  sections?: SectionName[];
  /** Absent until it has been checked. */
  problems?: DraftProblem[];
}

const MOST_STEPS = 500;
const RUN_PAUSE = 1500;
const CHECK_DELAY = 150;

const isSameWork = (a: Work, b?: Work) => a.text === b?.text && JSON.stringify(a.changes) === JSON.stringify(b.changes);

export class Desk {
  /** The latest that there are, so that they do not flicker while a check is under way. */
  problems: DraftProblem[] = [];
  /** The same, if the text is a rulebook and not a scenario. */
  rulebook?: RulebookReading;
  /** The same, if it has a rulebook that can be put in sentences. */
  sections?: SectionName[];
  /** The file's, when this work began from it. */
  version: string;
  private past: Step[] = [];
  private future: Step[] = [];
  private step: Step;
  /** Those of the step that was saved last. */
  private savedRenames: Edit[] = [];
  private run = { name: "", time: 0 };
  private timer?: ReturnType<typeof setTimeout>;
  private checking?: Promise<void>;
  /** Ends when every rewriting has. */
  private rewriting: Promise<unknown> = Promise.resolve();

  constructor(
    public file: ScenarioFile,
    private onChange: () => void,
  ) {
    const work: Unsaved = unsavedOf(file.name) ?? file;
    this.version = work.text === file.text ? file.version : work.version;
    const { text, changes, renames = [] } = work;
    this.step = { text, changes, renames };
    if (text !== file.text) this.past.push({ text: file.text, renames: [] });
    if (changes) this.past.push({ text, renames });
  }

  /** It lacks the forms' latest changes while it is `behind`. */
  get text(): string {
    return this.step.text;
  }

  get behind(): boolean {
    return this.step.changes !== undefined;
  }

  get unsaved(): boolean {
    return !isSameWork(this.step, this.file);
  }

  get checked(): boolean {
    return this.step.problems !== undefined;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  get draft(): Draft | undefined {
    const { problems, checked, change } = this;
    const remind = () => checkDraft(this.text, this.file.name);
    return this.step.reading && { ...this.step.reading, name: this.file.name, problems, checked, change, remind };
  }

  change = (edits: Edit[], run?: string): void => {
    const { text, renames, reading, changes: earlier = [] } = this.step;
    if (!reading) return;
    let values: Json = reading.values;
    let base = (this.behind && this.step.base) || { changes: [], values };
    let latest = earlier.slice(base.changes.length);
    const allChanges = (): Edit[] => [
      ...base.changes,
      ...changesBetween(base.values, values),
      ...latest
        .map((edit) => ({ ...edit, value: valueAt(values, edit.path) }))
        .filter(({ outright, value }) => outright && value !== undefined),
    ];
    for (const edit of edits) {
      const { path, rename } = edit;
      if (rename !== undefined) base = { changes: [...allChanges(), { path, rename }], values: withEdit(values, edit) };
      latest = rename === undefined ? [...latest, edit] : [];
      values = withEdit(values, edit);
    }
    const changes = allChanges();
    const changed = { ...reading, values: values as Values };
    this.advance({ text, renames, changes: changes.length > 0 ? changes : undefined, base, reading: changed }, run);
  };

  type = (text: string, run?: string): void => {
    if (text !== this.text) this.advance({ text, renames: this.step.renames }, run);
  };

  /** Has the server make another text of it, as one step, after any that it is making already. */
  rewrite(make: (text: string) => Promise<string>, renames: Edit[]): Promise<void> {
    const done = this.rewriting.then(async () => {
      const text = await this.caughtUp();
      const made = await make(text);
      if (text !== this.text) throw new Error("The rules were changed meanwhile. Try that again.");
      if (made !== text) this.advance({ text: made, renames: [...this.step.renames, ...renames] });
    });
    this.rewriting = done.catch(() => {});
    return done;
  }

  undo = (): void => this.travel(this.past, this.future);
  redo = (): void => this.travel(this.future, this.past);

  /** Over the file as it is at that version. */
  async save(version = this.version): Promise<void> {
    const text = await this.written();
    const { renames } = this.step;
    this.adopt(await saveFile(this.file.name, { ...this.workOf(this.step), text, version }), renames);
  }

  /** The work has been saved as this file. */
  adopt(file: ScenarioFile, renames = this.step.renames): void {
    this.savedRenames = renames;
    if (file.name !== this.file.name) keepUnsaved(this.file.name, undefined);
    this.file = file;
    this.version = file.version;
    this.settle();
  }

  /** Drops the work for what the file now says, as a step that can be undone. */
  revert = (file: ScenarioFile): void => {
    this.advance({ text: file.text, renames: this.savedRenames });
    this.adopt(file);
  };

  /** Ends when the latest text has been checked, or the server cannot be reached. */
  check = (): Promise<void> => {
    this.checking ??= this.catchUp().finally(() => {
      this.checking = undefined;
    });
    return this.checking;
  };

  /** The text with every change in it. */
  async written(): Promise<string> {
    await this.rewriting;
    return this.caughtUp();
  }

  private async caughtUp(): Promise<string> {
    if (this.behind) await this.check();
    if (this.behind) throw this.checked ? new Error(this.problems[0]?.message) : new Unreachable();
    return this.text;
  }

  private workOf({ text, changes, renames }: Step): Work {
    return { text, changes, renames: renamesFrom(this.savedRenames, renames) };
  }

  private async read(step: Step): Promise<void> {
    const { text, renames: made = [] } = await writeChanges(this.workOf(step), this.file.name);
    const renames = [...step.renames, ...made];
    const { problems, rulebook, sections, ...reading } = await checkDraft(text, this.file.name);
    // Meanwhile the file may have been renamed or deleted, or the work carried on.
    const kept = step.changes && isSameWork(step, unsavedOf(this.file.name));
    Object.assign(step, {
      text,
      renames,
      changes: undefined,
      problems,
      rulebook,
      sections,
      reading: reading.rules ? reading : undefined,
    });
    if (!kept || step !== this.step) return;
    this.keep();
    // Changes that come to nothing are no step to undo.
    if (isSameWork(step, this.past.at(-1))) {
      this.past.pop();
      this.run.name = "";
    }
  }

  private async catchUp(): Promise<void> {
    for (let step = this.step; !step.problems; step = this.step) {
      try {
        await this.read(step);
      } catch (error) {
        if (error instanceof Unreachable) return;
        const lead = step.changes ? "Your latest changes cannot be written into the text. " : "";
        step.problems = [{ message: lead + messageOf(error), warning: false }];
      }
      this.takeFindings();
      this.onChange();
    }
  }

  private advance(step: Step, run = ""): void {
    const goesOn = run !== "" && run === this.run.name && Date.now() - this.run.time < RUN_PAUSE;
    if (!isSameWork(step, this.step)) {
      if (!goesOn) this.past = [...this.past.slice(-MOST_STEPS), this.step];
      this.future = [];
      this.run = { name: run, time: Date.now() };
    }
    this.step = step;
    this.settle();
  }

  private travel(from: Step[], to: Step[]): void {
    const step = from.pop();
    if (!step) return;
    to.push(this.step);
    this.step = step;
    this.run.name = "";
    this.settle();
  }

  private keep(): void {
    keepUnsaved(this.file.name, this.unsaved ? { ...this.workOf(this.step), version: this.version } : undefined);
  }

  private takeFindings(): void {
    if (!this.step.problems) return;
    this.problems = this.step.problems;
    this.sections = this.step.sections;
    // A mistake does not take its title away.
    this.rulebook = this.step.rulebook && { title: this.rulebook?.title, ...this.step.rulebook };
  }

  private settle(): void {
    this.takeFindings();
    this.keep();
    clearTimeout(this.timer);
    this.timer = setTimeout(this.check, CHECK_DELAY);
    this.onChange();
  }
}
